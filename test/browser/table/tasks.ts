// Requests and progress tracks, by clicks.
import type { Seat } from "../driver/seat.ts";

export const requestWindow = (gm: Seat) => gm.page.locator("#sp-request");

/** A track's line in the strip at the top of the screen. */
export const trackLine = (seat: Seat, name: string) => seat.page.locator("#sp-tracks [data-track]", { hasText: name });

/** Such as `3 / 6`, or `Full: 6 / 6`. */
export const readTrack = (seat: Seat, name: string) => trackLine(seat, name).locator(".sp-track-reading").innerText();

/** Opens the request window from the GM screen for these rows, and unfolds it. The screen is closed again. */
export async function openUnfoldedRequest(gm: Seat, game: string, who: string[]) {
  if ((await gm.screen.window.count()) === 0) await gm.screen.toggle();
  await gm.screen.tick(...who);
  await gm.click(gm.screen.bar(game).locator("[data-bar=request]"));
  await gm.closeAll("[data-rows]");
  await gm.click(requestWindow(gm).locator("summary"));
  return requestWindow(gm);
}

/**
 * Runs a task of three rolls in either game: the GM makes the track from the request window, `player` rolls for `hero`,
 * and the GM asks for each next round. Each roll has one success, as long as nothing gives the hero more, and the
 * track has size 3. Gives what the player reads on the track after each roll.
 */
export async function runThreeRollTask(gm: Seat, player: Seat, game: string, hero: string, name = "Open the vault") {
  const window = await openUnfoldedRequest(gm, game, [hero]);
  await gm.set(window, "track", { label: "A new track…" });
  await gm.submit({ "dials.needed": "1", "outline.name": name, "outline.size": 3 }, window);
  const readings: string[] = [];
  for (const round of [1, 2, 3]) {
    if (round > 1) await gm.press(gm.action("nextRound", gm.cardWith(`${name}, round ${round - 1}`)));
    await player.queueDice(5, ...Array(30).fill(1));
    await player.press(player.action("answer", player.cardWith(`${name}, round ${round}`)).first());
    readings.push(await readTrack(player, name));
  }
  await player.queueDice();
  return readings;
}
