// Days and weeks of rest, by the GM's clicks.
const TOOLS = { stardust: "passTime", pdb6: "rest" };

/** Opens a game's rest window from the GM screen, for its ticked rows or else the party. */
export const openRest = (gm, gameId: string) => gm.screen.tool(gameId, TOOLS[gameId]);

/**
 * Rests the party, as in `restFor(gm, "pdb6", 1, "weeks")`, and closes the GM screen. `values` sets more of the window's
 * controls by name. The newest card is then the offer of healing, or the receipt if nobody is hurt.
 */
export async function restFor(gm, gameId: string, amount: number, unit: "hours" | "days" | "weeks", values = {}) {
  await openRest(gm, gameId);
  await gm.submit({ unit, [unit]: amount, ...values });
  await gm.screen.toggle();
}

export const healSuggested = (gm) => gm.press(gm.action("applySuggested"));
