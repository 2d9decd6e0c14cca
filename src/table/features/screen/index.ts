import { listen } from "../../../foundry/hooks.ts";
import { SYSTEM_ID } from "../../../foundry/system.ts";
import { runForUser, t } from "../../base/index.ts";

const ICON = "fa-solid fa-table-list";

const open = (): void => void runForUser(async () => (await import("./window.ts")).showScreen());

/** The scene controls do nothing without a scene; the Actors tab always works. */
function addDirectoryButton(directory: HTMLElement): void {
  if (!game.user.isGM || directory.querySelector("[data-gm-screen]")) return;
  const button = Object.assign(document.createElement("button"), { type: "button" });
  button.dataset.gmScreen = "";
  button.append(
    Object.assign(document.createElement("i"), { className: ICON, ariaHidden: "true" }),
    t("POOL.Screen.Title"),
  );
  button.addEventListener("click", open);
  directory.querySelector(".header-actions")?.append(button);
}

/** Runs during Foundry's `init`. */
export function registerScreen(): void {
  game.keybindings.register(SYSTEM_ID, "gmScreen", {
    name: "POOL.Screen.Title",
    editable: [{ key: "KeyG", modifiers: [foundry.helpers.interaction.KeyboardManager.MODIFIER_KEYS.SHIFT] }],
    restricted: true,
    onDown() {
      void runForUser(async () => (await import("./window.ts")).toggleScreen());
      return true;
    },
  });
  listen("getSceneControlButtons", ({ tokens }: Record<string, { tools: Record<string, object> } | undefined>) => {
    if (!tokens) return;
    const order = Object.keys(tokens.tools).length + 1;
    const tool = { name: "gmScreen", title: "POOL.Screen.Title", icon: ICON, button: true, visible: game.user.isGM };
    tokens.tools.gmScreen = { ...tool, order, onChange: open };
  });
  listen("renderActorDirectory", (_directory: unknown, element: HTMLElement) => addDirectoryButton(element));
}
