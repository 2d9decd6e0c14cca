import { CONFIG, game } from "../../client/globals.ts";
import { release } from "../../data/release.ts";
import { find, h } from "../dom.ts";
import { choiceOptions } from "../templates/inputs.ts";

const asked = () => new URLSearchParams(location.search);

/** `?theme=` colours windows, and the interface too unless `?interface=` differs. */
export function applyTheme(): void {
  const theme = asked().get("theme") ?? "dark";
  document.body.className = `vtt game theme-${theme}`;
  find("#interface").className = `themed theme-${asked().get("interface") ?? theme}`;
}

function switcher(name: string, label: string, choices: Record<string, string>, selected: unknown, then: () => void) {
  const select = h("select", { id: `preview-${name}` }, ...choiceOptions(choices, { selected }));
  select.addEventListener("change", () => {
    const query = asked();
    query.set(name, select.value);
    history.replaceState(null, "", `?${query}`);
    then();
  });
  return h("label", {}, label, select);
}

export function drawBanner(): void {
  const users = { gm: "Gamemaster", gm2: "Second GM", player1: "Player 1", player2: "Player 2" };
  const reload = () => location.reload();
  find("#preview-banner").append(
    switcher("user", "User", users, asked().get("user"), reload),
    switcher("core", "Plays", { 13: "v13", 14: "v14" }, release.generation, reload),
    switcher("lang", "Language", CONFIG.supportedLanguages, game.i18n.lang, reload),
    switcher("theme", "Theme", { dark: "Dark", light: "Light" }, asked().get("theme"), applyTheme),
  );
}
