// A character's log of purchases. It compares the sheet with its last look, so it needs no word of how that changed.
import { systemOf } from "../../../foundry/documents.ts";
import { actorTypeOf, gameOf, isContainer, isRecord } from "../../base/index.ts";
import { CardModel } from "../../cards/index.ts";
import { awardedTo, awardsOf, ownLedger, PURCHASE_LOG } from "../../engine/index.ts";
import { type GrowthRules, type Holding, playOf } from "../../rolls/index.ts";
import { logAfter, type PurchaseLog } from "./entries.ts";

/** How this client last saw each character who has no log yet, by UUID. A first entry is measured from it. */
const lastSeen = new Map<string | null, Holding[]>();

export const growthOf = async (actor: Actor): Promise<GrowthRules> => (await playOf(gameOf(actor)?.id)).growth();

export const isCharacter = (actor: Actor): boolean => actorTypeOf(actor)?.linked === true && !isContainer(actor);

export function storedLog(actor: Actor): PurchaseLog | null {
  const log = foundry.utils.getProperty(actor, PURCHASE_LOG) as PurchaseLog | undefined;
  return isRecord(log) && Array.isArray(log.held) && Array.isArray(log.entries) ? log : null;
}

/** No ledger holds those receipts. A transfer is on its card before anything leaves the sheet. */
const hasPartedWithGoods = ({ uuid }: Actor): boolean =>
  game.messages.some((message) => {
    const transfers = systemOf(message, CardModel)?.transfers ?? [];
    return transfers.some(({ legs }) => legs.some(({ actor, item, count }) => actor === uuid && item && count < 0));
  });

/** Ruling: a character is being made, and nothing is logged, until an award, a receipt or a revealed talent. */
const isInPlay = (actor: Actor): boolean =>
  storedLog(actor) !== null ||
  awardsOf(actor).length > 0 ||
  ownLedger(actor).some(({ stamp }) => stamp) ||
  hasPartedWithGoods(actor);

/** With whatever has changed since it was last written, so it is true even while nobody is there to write it. */
export function logOf(actor: Actor, rules: GrowthRules): PurchaseLog {
  const held = rules.holdings(actor);
  const before = (isInPlay(actor) && lastSeen.get(actor.uuid)) || held;
  const log = storedLog(actor) ?? { held: before, entries: [], isRevealing: false };
  return logAfter(log, { held, rate: (id) => rules.rate?.(id) ?? 1, awarded: awardedTo(actor), at: Date.now() });
}

/** False while the character is being made or has no points to count. What they are like then is only remembered. */
export function takeLook(actor: Actor, rules: GrowthRules): boolean {
  if (storedLog(actor)) return true;
  const isLogged = isInPlay(actor) && rules.pointsLeft(actor) !== null;
  if (!isLogged || !lastSeen.has(actor.uuid)) lastSeen.set(actor.uuid, rules.holdings(actor));
  return isLogged;
}

export const forget = (actor: Actor): void => void lastSeen.delete(actor.uuid);
