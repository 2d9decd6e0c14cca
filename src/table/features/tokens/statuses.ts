// An actor's data is the one store of its statuses. Active Effects mirror it for token icons, and a change to one of
// those, from anywhere, becomes an intent.
import { isOwnedBy } from "../../../foundry/documents.ts";
import { listen } from "../../../foundry/hooks.ts";
import { putStatusEffect, replaceStatusEffects, type StatusConfig } from "../../../foundry/statuses.ts";
import { iconPath, SYSTEM_ID } from "../../../foundry/system.ts";
import {
  allActors,
  gameOf,
  games,
  isInWorld,
  isWorldHeld,
  namesOf,
  Refusal,
  runForUser,
  type Status,
  t,
} from "../../base/index.ts";
import { applyChange } from "../../cards/index.ts";
import { actsFor, changesOf, followsUp, inTurn, modelOf } from "../../engine/index.ts";

const waiting = new Set<string>();

/** While a GM is online, no player's tab needs it. */
const mirror = async (actor: Actor): Promise<void> => (await import("./mirror.ts")).mirror(actor);

export async function setStatus(actor: Actor, id: string, active: boolean): Promise<void> {
  const order = changesOf(actor)?.forStatus(id, active);
  if (order) await applyChange(actor, order);
  if (modelOf(actor)?.statusIds().includes(id) === active) return;
  const label = gameOf(actor)?.statuses.find((status) => status.id === id)?.label;
  throw new Refusal("POOL.Refusal.DerivedStatus", { status: label ? t(label) : id, ...namesOf(actor) });
}

/** Brings an actor's icons in line: on the active GM, or with no GM on the client that caused the change. */
export function mirrorSoon(actor: unknown, userId: string): void {
  if (!(actor instanceof Actor) || actor.pack || waiting.has(actor.uuid)) return;
  if (!actor.isOwner || !followsUp(userId)) return;
  waiting.add(actor.uuid);
  inTurn(async () => {
    waiting.delete(actor.uuid);
    if (isInWorld(actor)) await mirror(actor);
  }).catch((error: unknown) => console.warn(error));
  if (actor.isToken) return;
  for (const token of actor.getDependentTokens()) if (!token.actorLink) mirrorSoon(token.actor, userId);
}

/** For whoever takes over: the last GM may have left between a change and its icon. */
export function mirrorAll(): void {
  if (isWorldHeld()) return;
  for (const actor of allActors()) {
    const owner = game.users.find((user) => user.active && isOwnedBy(actor, user));
    if (owner) mirrorSoon(actor, owner.id);
  }
}

async function followEffect(effect: ActiveEffect, isOn: boolean): Promise<void> {
  const actor = effect.parent;
  if (!(actor instanceof Actor)) return;
  const ours = gameOf(actor)?.statuses.filter(({ id }) => effect.statuses.has(id)) ?? [];
  for (const { id } of ours) {
    if (modelOf(actor)?.statusIds().includes(id) !== isOn) await runForUser(() => setStatus(actor, id, isOn));
  }
  // A status that the data insists on comes back.
  if (ours.length > 0) await inTurn(() => mirror(actor));
}

/** An effect on a pool's size can start or end a derived condition. */
function followNumbers({ parent }: ActiveEffect, userId: string): void {
  mirrorSoon(parent instanceof Item ? parent.parent : parent, userId);
}

function onEffect(
  isOn: (effect: ActiveEffect) => boolean,
  effect: ActiveEffect,
  options: object,
  userId: string,
): void {
  if (effect.statuses.size === 0) followNumbers(effect, userId);
  else if (!(SYSTEM_ID in options) && actsFor(userId)) void runForUser(() => followEffect(effect, isOn(effect)));
}

/** The games' statuses as Foundry lists them. */
function configsOf(isWanted: (status: Status) => unknown = () => true): StatusConfig[] {
  const configs = new Map<string, StatusConfig>();
  for (const { actors, statuses } of games) {
    for (const { id, label, icon, derived } of statuses.filter(isWanted)) {
      const shared = configs.get(id);
      const actorTypes = [...(shared?.hud ? shared.hud.actorTypes : []), ...(derived ? [] : Object.keys(actors))];
      configs.set(id, { id, name: label, img: iconPath(icon), hud: actorTypes.length > 0 && { actorTypes } });
    }
  }
  return [...configs.values()];
}

export function registerStatuses(): void {
  replaceStatusEffects(configsOf());

  const isEnabled = (effect: ActiveEffect): boolean => !effect.disabled;
  listen("createActiveEffect", (effect: ActiveEffect, options: object, user: string) =>
    onEffect(isEnabled, effect, options, user),
  );
  listen("deleteActiveEffect", (effect: ActiveEffect, options: object, user: string) =>
    onEffect(() => false, effect, options, user),
  );
  listen("updateActiveEffect", (effect: ActiveEffect, changes: object, options: object, user: string) => {
    if ("disabled" in changes || "statuses" in changes) onEffect(isEnabled, effect, options, user);
    else followNumbers(effect, user);
  });
  listen("createActor", (actor: Actor, _options: object, user: string) => mirrorSoon(actor, user));
  listen("updateActor", (actor: Actor, _changes: object, _options: object, user: string) => mirrorSoon(actor, user));
  listen(`${SYSTEM_ID}.rulesChanged`, () => {
    configsOf(({ isOwn }) => isOwn).forEach(putStatusEffect);
    // A house rule can change which conditions follow from the same data.
    mirrorAll();
  });
  for (const hook of ["createItem", "updateItem", "deleteItem"]) {
    listen(hook, (item: Item, ...rest: unknown[]) => mirrorSoon(item.parent, String(rest.at(-1))));
  }
}
