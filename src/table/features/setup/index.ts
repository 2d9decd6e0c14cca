import { listen } from "../../../foundry/hooks.ts";
import { defineSetting, registerMenu } from "../../../foundry/settings.ts";
import { runForUser } from "../../base/index.ts";
import { isWriter } from "../../engine/index.ts";
import { showPlayedGames } from "./one-game.ts";
import { armWelcome, loadGuide, welcomed, welcomePlayer } from "./player.ts";

export const firstRunDone = defineSetting<boolean>({ key: "firstRunDone", scope: "world", initial: false });

async function askOnce(): Promise<void> {
  if (firstRunDone.get() || !isWriter()) return;
  await (await import("./welcome.ts")).welcomeGm(firstRunDone);
}

const listTours = (list?: { render(): unknown }): void =>
  void runForUser(async () => (await loadGuide()).listTours(list));

/** Runs during Foundry's `init`. */
export function registerSetup(): void {
  firstRunDone.register();
  welcomed.register();
  registerMenu("houseRules", "POOL.Setup.Menu", "fa-solid fa-scale-balanced", () => {
    void runForUser(async () => (await import("./window.ts")).openSetup("houseRules"));
  });
  listen("setup", showPlayedGames);
  listen("renderChatMessageHTML", armWelcome);
  // The tours load on the way to Foundry's list of them, or failing that as it opens.
  listen("changeSidebarTab", ({ tabName }: { tabName: string }) => {
    if (tabName === "settings") listTours();
  });
  listen("renderToursManagement", listTours);
  listen("ready", () => void runForUser(game.user.isGM ? askOnce : welcomePlayer));
}
