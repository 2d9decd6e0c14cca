// A transfer is written on its card before any of it is made. So whoever is the writer can finish it, or take it back.
import { actorFrom, isOwnedBy, saveSystem } from "../../foundry/documents.ts";
import { isWorldHeld, Refusal, runForUser } from "../base/index.ts";
import { clearEmptied, hasLanded, landLeg, type Leg, liftLeg, reversed } from "../engine/index.ts";
import { type CardData, cardNamed, openCard } from "./model.ts";
import type { Transfer } from "./transfers.ts";

interface KeyedLeg {
  leg: Leg;
  key: string;
}

export const isUnsettled = ({ state }: Transfer): boolean => state === "due" || state === "undoing";

function legsToLand({ id, legs, state }: Transfer): KeyedLeg[] {
  const inOrder = state === "undoing" ? legs.toReversed().map(reversed) : legs;
  return inOrder.map((leg, at) => ({ leg, key: `${id}.${state}.${at}` }));
}

/** Resolves to the Refusal that stopped it, if any. */
async function refusalOf(work: () => Promise<void>): Promise<Refusal | null> {
  try {
    await work();
    return null;
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

async function landAll(legs: readonly KeyedLeg[]): Promise<void> {
  // They land in order, so one that has landed speaks for those before it, whose rows may be gone by now.
  const next = legs.findLastIndex(({ leg, key }) => hasLanded(actorFrom(leg.actor), leg, key)) + 1;
  for (const { leg, key } of legs.slice(next)) await landLeg(leg, key);
}

async function liftAll(legs: readonly KeyedLeg[]): Promise<void> {
  for (const { leg, key } of legs.toReversed()) {
    const actor = actorFrom(leg.actor);
    if (actor) await liftLeg(actor, leg, key).catch(() => liftLeg(actor, leg, key));
  }
}

/** The transfer as it then stands. It stays unsettled only if it could be neither finished nor taken back. */
async function settled(message: ChatMessage, transfer: Transfer): Promise<Transfer> {
  const { reason: _earlier, ...rest } = transfer;
  const [done, failed] = transfer.state === "due" ? (["made", "refused"] as const) : (["undone", "made"] as const);
  const legs = legsToLand(transfer);
  // A player can write anything into their own card, so it transfers only what is theirs.
  const { author } = message;
  if (!author || !legs.every(({ leg }) => isOwnedBy(actorFrom(leg.actor), author)))
    return { ...rest, state: failed, reason: new Refusal("POOL.Refusal.NotYours").reason };
  const refusal = await refusalOf(() => landAll(legs));
  if (!refusal) return { ...rest, state: done };
  const isStuck = await refusalOf(() => liftAll(legs));
  const { key, data } = refusal.reason;
  // Anyone may read the card.
  const reason = { key, data: { ...data, name: data?.publicName ?? data?.name ?? "" } };
  return { ...rest, state: isStuck ? transfer.state : failed, reason };
}

/** Adds the transfer to the card, or puts it in the place of the one with its id. False if that could not be written. */
export async function noteTransfer(message: ChatMessage, transfer: Transfer): Promise<boolean> {
  const stored = cardNamed(message.id ?? "").model.transfers;
  const transfers = [...new Map([...stored, transfer].map((one) => [one.id, one])).values()];
  const note = (): Promise<boolean> => saveSystem<CardData>(message, { transfers });
  return (await note().catch(note).catch(note).catch(console.warn)) ?? false;
}

/** For the writer, inside its queue. Resolves to how the transfer ended, even if the card could not be told. */
export async function settleTransfer(message: ChatMessage, transfer: Transfer): Promise<Transfer> {
  const outcome = await settled(message, transfer);
  if ((await noteTransfer(message, outcome)) && !isUnsettled(outcome)) {
    for (const [actor, legs] of Map.groupBy(transfer.legs, (leg) => actorFrom(leg.actor))) {
      if (actor && message.author && isOwnedBy(actor, message.author)) await clearEmptied(actor, legs);
    }
  }
  return outcome;
}

/** Settles all that any card has left open. It comes before each new transfer, and when a writer takes over. */
export async function settleAll(): Promise<void> {
  if (isWorldHeld()) return;
  for (const message of game.messages.contents) {
    const open = openCard(message)?.model.transfers.filter(isUnsettled) ?? [];
    if (open.length === 0 || !message.canUserModify(game.user, "update")) continue;
    for (const transfer of open) await runForUser(() => settleTransfer(message, transfer));
  }
}
