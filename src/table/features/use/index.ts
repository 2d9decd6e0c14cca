// Using items. The rest loads when an item that has a use is first used.
import type { Posting } from "../../cards/index.ts";
import { usageOf } from "../../engine/index.ts";
import type { GamePlay, Using } from "../../rolls/index.ts";

const loadUse = (): Promise<typeof import("./use.ts")> => import("./use.ts");

type Means = readonly (Item | null | undefined)[];

/** What a roll with these items, or for the chosen one, adds to its card: what they spend, cost and do. */
export async function postingFor(means: Means, chosen?: Using): Promise<Posting> {
  return chosen || means.some(usageOf) ? (await loadUse()).postingFor(means, chosen) : {};
}

/** The same in words, for its dialog. */
export async function notesFor(means: Means, chosen?: Using): Promise<string[]> {
  return chosen || means.some(usageOf) ? (await loadUse()).notesFor(means, chosen) : [];
}

/** Lets a game's `roll` take `item:<id>` for any item that has a use, and `refill:<id>`. */
export const withUses = (play: GamePlay): GamePlay => ({
  ...play,
  async roll(actor, what, options) {
    const [verb, id = ""] = what.split(":");
    const item = actor?.items.get(id);
    if (item && verb === "refill") return (await loadUse()).refill(item);
    if (item && verb === "item" && usageOf(item)) return (await loadUse()).useItem(play, item, options);
    return play.roll(actor, what, options);
  },
});
