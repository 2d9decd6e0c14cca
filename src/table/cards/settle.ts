// A move is written on its card before any of it is made. So whoever is the writer can finish it, or take it back.
import { actorFrom, isOwnedBy, saveSystem } from "../../foundry/documents.ts";
import { isWorldHeld, Refusal, runForUser } from "../base/index.ts";
import { clearEmptied, hasLanded, landLeg, type Leg, liftLeg, reversed } from "../engine/index.ts";
import { type CardData, cardNamed, openCard } from "./model.ts";
import type { Move } from "./moves.ts";

interface KeyedLeg {
  leg: Leg;
  key: string;
}

export const isUnsettled = ({ state }: Move): boolean => state === "due" || state === "undoing";

function legsToLand({ id, legs, state }: Move): KeyedLeg[] {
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

/** The move as it then stands. It stays unsettled only if it could be neither finished nor taken back. */
async function settled(message: ChatMessage, move: Move): Promise<Move> {
  const { reason: _earlier, ...rest } = move;
  const [done, failed] = move.state === "due" ? (["made", "refused"] as const) : (["undone", "made"] as const);
  const legs = legsToLand(move);
  // A player can write anything into their own card, so it moves only what is theirs.
  const { author } = message;
  if (!author || !legs.every(({ leg }) => isOwnedBy(actorFrom(leg.actor), author)))
    return { ...rest, state: failed, reason: new Refusal("POOL.Refusal.NotYours").reason };
  const refusal = await refusalOf(() => landAll(legs));
  if (!refusal) return { ...rest, state: done };
  const isStuck = await refusalOf(() => liftAll(legs));
  const { key, data } = refusal.reason;
  // Anyone may read the card.
  const reason = { key, data: { ...data, name: data?.publicName ?? data?.name ?? "" } };
  return { ...rest, state: isStuck ? move.state : failed, reason };
}

/** Adds the move to the card, or puts it in the place of the one with its id. False if that could not be written. */
export async function noteMove(message: ChatMessage, move: Move): Promise<boolean> {
  const stored = cardNamed(message.id ?? "").model.moves;
  const moves = [...new Map([...stored, move].map((one) => [one.id, one])).values()];
  const note = (): Promise<boolean> => saveSystem<CardData>(message, { moves });
  return (await note().catch(note).catch(note).catch(console.warn)) ?? false;
}

/** For the writer, inside its queue. Resolves to how the move ended, even if the card could not be told. */
export async function settleMove(message: ChatMessage, move: Move): Promise<Move> {
  const outcome = await settled(message, move);
  if ((await noteMove(message, outcome)) && !isUnsettled(outcome)) {
    for (const [actor, legs] of Map.groupBy(move.legs, (leg) => actorFrom(leg.actor))) {
      if (actor && message.author && isOwnedBy(actor, message.author)) await clearEmptied(actor, legs);
    }
  }
  return outcome;
}

/** Settles all that any card has left open. It comes before each new move, and when a writer takes over. */
export async function settleAll(): Promise<void> {
  if (isWorldHeld()) return;
  for (const message of game.messages.contents) {
    const open = openCard(message)?.model.moves.filter(isUnsettled) ?? [];
    if (open.length === 0 || !message.canUserModify(game.user, "update")) continue;
    for (const move of open) await runForUser(() => settleMove(message, move));
  }
}
