// What `hooks.ts` loads on demand.
import { gameOf } from "../../base/index.ts";
import { askAward } from "./award-window.ts";
import { askReplace } from "./replace-window.ts";
import { askSpend } from "./spend-window.ts";

export { growthView } from "./sheet-view.ts";
export { askAward };

const gameIdOf = (actor: Actor): string => gameOf(actor)?.id ?? "";

/** By the name of a sheet's button. */
export const openWindow = {
  award: (actor: Actor): unknown => askAward(gameIdOf(actor), [actor]),
  grow: (actor: Actor): unknown => askSpend(actor, "grow"),
  reveal: (actor: Actor): unknown => askSpend(actor, "reveal"),
  replace: (actor: Actor): unknown => askReplace(gameIdOf(actor), actor),
};
