import { listen } from "../../../foundry/hooks.ts";
import { SYSTEM_ID } from "../../../foundry/system.ts";

const EVERY_CHANGE = ["Actor", "Item", "ActiveEffect", "Combatant"];

const HOOKS = [
  ...EVERY_CHANGE.flatMap((name) => [`create${name}`, `update${name}`, `delete${name}`]),
  "createToken",
  "deleteToken",
  "updateScene",
  "updateCombat",
  "deleteCombat",
  "canvasReady",
  `${SYSTEM_ID}.rulesChanged`,
];

/** One hit is several writes. */
const SETTLING_MS = 200;

/** Calls back after anything that may change how a fight goes. Gives a function that stops it. */
export function watchFighters(changed: () => void): () => void {
  let isWatching = true;
  const settled = foundry.utils.debounce(() => isWatching && changed(), SETTLING_MS);
  const stops = HOOKS.map((hook) => listen(hook, () => void settled()));
  return () => {
    isWatching = false;
    for (const stop of stops) stop();
  };
}
