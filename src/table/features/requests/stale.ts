// A request card shows odds and a track, which change while the card itself does not.
import { listen } from "../../../foundry/hooks.ts";
import { SYSTEM_ID } from "../../../foundry/system.ts";
import { unlessRefused } from "../../base/index.ts";
import { redrawDrawnCards } from "../../cards/index.ts";

/** Whatever a chance is worked out from. */
const HOOKS = [
  ...["Item", "ActiveEffect"].flatMap((name) => [`create${name}`, `update${name}`, `delete${name}`]),
  "updateActor",
  "updateScene",
  "createSetting",
  "updateSetting",
  `${SYSTEM_ID}.rulesChanged`,
];

const staleChecks = new WeakMap<ChatMessage, () => boolean>();
let isWatching = false;

export const redrawStaleCards = (): void => redrawDrawnCards((message) => staleChecks.get(message)?.() ?? false);

/** Gives a card's view, and has the card redrawn when that would no longer be the same, which a settled one always is. */
export function keptFresh<View>(message: ChatMessage, view: () => View, isSettled: boolean): View {
  if (!isWatching) {
    const redrawSoon = foundry.utils.debounce(redrawStaleCards, 100);
    for (const hook of HOOKS) listen(hook, () => void redrawSoon());
  }
  isWatching = true;
  const drawn = view();
  const asDrawn = JSON.stringify(drawn);
  staleChecks.set(message, () => !isSettled && JSON.stringify(unlessRefused(view)) !== asDrawn);
  return drawn;
}
