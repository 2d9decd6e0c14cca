// Days and weeks of rest, and the healing that is offered after them.
import type { GameRest } from "./window.ts";

/** Opens a game's rest window. Resolves to the receipt, once all that follows a rest is done. */
export const askToRest = async <Rest extends object, Cells>(spec: GameRest<Rest, Cells>): Promise<ChatMessage | null> =>
  (await import("./window.ts")).openGameRest(spec);
