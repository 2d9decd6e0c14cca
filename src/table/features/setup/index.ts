import { listen } from "../../../foundry/hooks.ts";
import { defineSetting, registerMenu } from "../../../foundry/settings.ts";
import { SYSTEM_ID } from "../../../foundry/system.ts";
import { runForUser } from "../../base/index.ts";

export const firstRunDone = defineSetting<boolean>({ key: "firstRunDone", scope: "world", initial: false });

async function askOnce(): Promise<void> {
  if (!game.user.isActiveGM || firstRunDone.get()) return;
  await (await import("./window.ts")).openSetup("firstRun");
  await firstRunDone.set(true);
  await (await import("./welcome.ts")).postWelcome();
}

/** An imported encounter opens on its map, unless the table is already looking at another. */
async function showEncounter({ pack }: { pack: string | null }, { Scene: scenes }: { Scene?: Scene[] }): Promise<void> {
  if (pack?.startsWith(`${SYSTEM_ID}.`) && !game.scenes.active) await scenes?.[0]?.activate();
}

/** Runs during Foundry's `init`. */
export function registerSetup(): void {
  firstRunDone.register();
  registerMenu("houseRules", "POOL.Setup.Menu", "fa-solid fa-scale-balanced", () => {
    void runForUser(async () => (await import("./window.ts")).openSetup("houseRules"));
  });
  listen("importAdventure", (adventure: Adventure, _options: object, created: object) =>
    runForUser(() => showEncounter(adventure, created)),
  );
  Hooks.once("ready", () => void runForUser(askOnce));
}
