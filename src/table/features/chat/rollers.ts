// A button for each game that rolls a pool with no actor.
import { listen } from "../../../foundry/hooks.ts";
import { SYSTEM_ID } from "../../../foundry/system.ts";
import { type GameInfo, playedGames, runForUser, t } from "../../base/index.ts";
import { playOf } from "../../rolls/index.ts";

const rollPool = (played: GameInfo): void =>
  void runForUser(async () => (await playOf(played.id)).roll(null, "", { dialog: true }));

const poolLabel = (played: GameInfo): string => t("POOL.PoolRoller", { game: t(played.label) });

/** In the Actors tab, which unlike the scene controls works with no scene. */
function addPoolRollers(directory: HTMLElement): void {
  directory.querySelector(".sp-rollers")?.remove();
  const row = Object.assign(document.createElement("div"), { className: "sp sp-table sp-rollers" });
  for (const played of playedGames()) {
    const button = Object.assign(document.createElement("button"), { type: "button", textContent: poolLabel(played) });
    button.dataset.poolRoller = played.id;
    button.addEventListener("click", () => rollPool(played));
    row.append(button);
  }
  (directory.querySelector(".directory-footer") ?? directory).append(row);
}

export function registerRollers(): void {
  listen("renderActorDirectory", (_directory: unknown, element: HTMLElement) => addPoolRollers(element));
  listen(`${SYSTEM_ID}.rulesChanged`, () => void ui.actors?.render());
}
