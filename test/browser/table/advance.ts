// Growing a character by clicks, in either game.
import type { Seat } from "../driver/seat.ts";

/** The GM awards points from the GM screen, to its ticked rows or else to the whole party. */
export async function awardPoints(gm: Seat, game: string, points: number, reason = "") {
  await gm.closeAll();
  await gm.screen.tool(game, "award");
  await gm.submit({ points, reason });
  await gm.closeAll();
}

/** A player buys one step. `choice` is such as `computers` or `feat:focus` in PDB-6, and `stat:dex` in Stardust. */
export async function spendPoints(player: Seat, character: string, choice: string, more = {}) {
  await player.openInPlay(character);
  await player.onSheet("grow");
  await player.submit({ choice, ...more });
}

/** The lines of a character's log, newest first and without their dates. */
export async function purchasesOf(seat: Seat, character: string): Promise<string[]> {
  await seat.open(character);
  await seat.onSheet("tab", "[data-tab=notes]");
  const lines = await seat.sheet.locator("[data-list=purchases] > li").allInnerTexts();
  return lines.map((line) => line.replace(/\s+/g, " ").replace(/ \S+$/, ""));
}

/** The GM awards 3 points, which buy any skill's first two steps in PDB-6 or a stat in Stardust. Gives the log. */
export async function advance(gm: Seat, player: Seat, { game, character, choice, points = 3 }) {
  await awardPoints(gm, game, points, "A job well done");
  await spendPoints(player, character, choice);
  return purchasesOf(player, character);
}
