// Where growth joins a game's settings, tools and character sheet. All else loads when it is first needed.
import { registerMenu } from "../../../foundry/settings.ts";
import { recordOf, t } from "../../base/index.ts";
import { awardsOf, PURCHASE_LOG } from "../../engine/index.ts";
import { playOf, type Tool } from "../../rolls/index.ts";
import type { Sheet, SheetAction } from "../../ui/index.ts";
import type { GrowthView } from "./sheet-view.ts";

export type { GrowthView };

const load = (): Promise<typeof import("./index.ts")> => import("./index.ts");

/** The button in the settings for what new characters start with. */
export function registerStartMenu(gameId: string, label: string): void {
  registerMenu(`${gameId}-start`, label, "fa-solid fa-seedling", async () => {
    void (await (await playOf(gameId)).growth()).start.open();
  });
}

export const GROWTH_ACTIONS: Record<string, SheetAction<Actor>> = recordOf(
  ["award", "grow", "reveal", "replace"] as const,
  (name) => async (sheet: Sheet<Actor>) => (await load()).openWindow[name](sheet.document),
);

export const awardTool = (gameId: string): Tool => ({
  id: "award",
  label: t("POOL.Growth.Award.Title"),
  icon: "fa-solid fa-star",
  scope: "party",
  run: async (actors) => (await load()).askAward(gameId, actors),
});

/** For the partials in `table/growth/`. `hasPoints`: the game has points to show, awarded or not. */
export async function growthOn({ document, isEditing }: Sheet<Actor>, hasPoints: boolean): Promise<GrowthView | false> {
  const hasGrown = awardsOf(document).length > 0 || foundry.utils.hasProperty(document, PURCHASE_LOG);
  return (hasPoints || hasGrown || isEditing || game.user.isGM) && (await load()).growthView(document);
}
