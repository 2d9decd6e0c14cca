// Writes each character's log as their sheet changes. That is the writer's job, or with no GM online the changer's.
import { isOwnedBy, savePath } from "../../../foundry/documents.ts";
import { listen } from "../../../foundry/hooks.ts";
import { boolean, isInWorld, isWorldHeld, Refusal, requireActor, shape, string } from "../../base/index.ts";
import {
  awardsOf,
  followsUp,
  type Intent,
  inTurn,
  isSame,
  isWriter,
  onTakeover,
  PURCHASE_LOG,
} from "../../engine/index.ts";
import type { GrowthRules } from "../../rolls/index.ts";
import type { PurchaseLog } from "./entries.ts";
import { forget, growthOf, isCharacter, logOf, storedLog, takeLook } from "./log.ts";

/** The log to write, if there is any news. An award starts one, since what follows is counted against it. */
function news(actor: Actor, rules: GrowthRules): PurchaseLog | null {
  if (!isInWorld(actor) || !takeLook(actor, rules)) return null;
  const [stored, log] = [storedLog(actor), logOf(actor, rules)];
  const isNews = stored ? !isSame(stored.held, log.held) : log.entries.length > 0 || awardsOf(actor).length > 0;
  return isNews ? log : null;
}

/** Those whose look is already on its way, as when many items arrive at once. */
const due = new Map<Actor, boolean>();

async function follow(actor: Actor | null, mayWrite: boolean): Promise<void> {
  if (!actor || actor.pack || !isCharacter(actor)) return;
  const isOnItsWay = due.has(actor);
  due.set(actor, mayWrite || due.get(actor) === true);
  if (isOnItsWay) return;
  const rules = await growthOf(actor).catch(console.warn);
  const isWritten = due.get(actor) === true && actor.isOwner && !isWorldHeld();
  due.delete(actor);
  if (!rules || !news(actor, rules) || !isWritten) return;
  // If this fails, the next look finds the same difference.
  await inTurn(async () => {
    const log = news(actor, rules);
    if (log) await savePath(actor, PURCHASE_LOG, log);
  }).catch(console.warn);
}

/** Opening a world starts no log, and only adds to those that missed something. */
function followAll(): void {
  for (const actor of game.actors) void follow(actor, isWriter() && storedLog(actor) !== null);
}

let isWatching = false;

export function watchPurchases(): void {
  if (isWatching) return;
  isWatching = true;
  const onItem = ({ actor }: Item, ...rest: unknown[]): void => void follow(actor, followsUp(String(rest.at(-1))));
  for (const hook of ["createItem", "updateItem", "deleteItem"]) listen(hook, onItem);
  listen("updateActor", (actor: Actor, _changes: object, _options: object, userId: string) => {
    void follow(actor, followsUp(userId));
  });
  listen("createActor", (actor: Actor) => void follow(actor, false));
  listen("deleteActor", forget);
  onTakeover(followAll);
  followAll();
}

/** Says whether the next purchase is a hidden talent. It starts the log, if there is none. */
export const revealingIntent: Intent<{ actor: string; name: string; isRevealing: boolean }> = {
  id: "revealing",
  parse: shape({ actor: string(), name: string(2000), isRevealing: boolean }),
  async run({ isRevealing, ...named }, { sender }) {
    const actor = requireActor(named);
    if (!isOwnedBy(actor, sender) || !isCharacter(actor)) throw new Refusal("POOL.Refusal.NotYours");
    const log = logOf(actor, await growthOf(actor));
    await savePath(actor, PURCHASE_LOG, { ...log, isRevealing });
  },
};
