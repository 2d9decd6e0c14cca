// The order of a fight, set by hand. It is stored as initiative, so Foundry and modules sort the same way.
import { isOwnedBy, save, updateEmbedded } from "../../../foundry/documents.ts";
import { SYSTEM_ID } from "../../../foundry/system.ts";
import { optional, Refusal, shape, string } from "../../base/index.ts";
import type { Intent } from "../../engine/index.ts";
import { raiseTurnEvent, reordering } from "./turns.ts";

/** Rolled values are handed round when they are all different; otherwise the places are numbered. */
function initiativesFor(turns: readonly Combatant[]): number[] {
  const rolled = [...new Set(turns.flatMap(({ initiative }) => initiative ?? []))];
  return rolled.length === turns.length ? rolled.toSorted((a, b) => b - a) : turns.map((_one, at) => turns.length - at);
}

async function arrange(combat: Combat, order: readonly Combatant[], current: Combatant | undefined): Promise<void> {
  const values = initiativesFor(order);
  reordering.add(combat);
  try {
    await updateEmbedded(
      combat,
      "Combatant",
      order.map(({ id }, at) => ({ _id: id, initiative: values[at] })),
    );
    if (current && combat.combatant !== current)
      await save(combat, { turn: combat.turns.indexOf(current) }, { turnEvents: false });
  } finally {
    reordering.delete(combat);
  }
}

/** The order to go back to when the round is over, while somebody is waiting. */
const USUAL_ORDER = `flags.${SYSTEM_ID}.usualOrder`;

const usualOrder = (combat: Combat): { round: number; ids: string[] } | null =>
  (foundry.utils.getProperty(combat, USUAL_ORDER) as { round: number; ids: string[] } | undefined) ?? null;

/** Waiting lasts for one round. True if a new round has put those who waited back in their places. */
export async function endWaiting(combat: Combat): Promise<boolean> {
  const usual = usualOrder(combat);
  if (!usual || usual.round >= combat.round) return false;
  const place = ({ id }: Combatant): number => [...usual.ids, id].indexOf(id);
  const order = combat.turns.toSorted((one, other) => place(one) - place(other));
  await save(combat, { [USUAL_ORDER]: null });
  await arrange(
    combat,
    order,
    order.find((one) => !(combat.settings.skipDefeated && one.isDefeated)),
  );
  return true;
}

interface Move {
  combat: string;
  combatant: string;
  /** The combatant to go ahead of, or null for the end. */
  before: string | null;
}

function find({ combat: combatId, combatant: id }: Omit<Move, "before">): { combat: Combat; combatant: Combatant } {
  const combat = game.combats.get(combatId);
  const combatant = combat?.combatants.get(id);
  if (!combat || !combatant) throw new Refusal("POOL.Refusal.Gone");
  if (!game.user.isGM) throw new Refusal("POOL.Refusal.NoGM");
  return { combat, combatant };
}

export const moveIntent: Intent<Move> = {
  id: "move",
  parse: shape({ combat: string(), combatant: string(), before: optional(string(), null) }),
  async run(move, { sender }) {
    const { combat, combatant } = find(move);
    if (!sender.isGM) throw new Refusal("POOL.Refusal.NotYours");
    if (move.before === combatant.id) return;
    // The GM's order is the new usual one.
    if (usualOrder(combat)) await save(combat, { [USUAL_ORDER]: null });
    const others = combat.turns.filter((one) => one !== combatant);
    const at = others.findIndex(({ id }) => id === move.before);
    await arrange(
      combat,
      others.toSpliced(at < 0 ? others.length : at, 0, combatant),
      combat.started ? (combat.combatant ?? undefined) : undefined,
    );
  },
};

/** Whether a combatant's turn is still to come or under way, with somebody after it. */
export function canWait(combat: Combat, combatant: Combatant): boolean {
  const at = combat.turns.indexOf(combatant);
  return at < combat.turns.length - 1 && at >= (combat.started ? (combat.turn ?? 0) : 0);
}

export const waitIntent: Intent<Omit<Move, "before">> = {
  id: "wait",
  parse: shape({ combat: string(), combatant: string() }),
  async run(move, { sender }) {
    const { combat, combatant } = find(move);
    if (!isOwnedBy(combatant.actor, sender)) throw new Refusal("POOL.Refusal.NotYours");
    if (!canWait(combat, combatant)) return;
    const order = [...combat.turns.filter((one) => one !== combatant), combatant];
    const current = combat.started ? order[combat.turn ?? 0] : undefined;
    const passesTurn = combat.started && combat.combatant === combatant;
    const usual = { round: Math.max(1, combat.round), ids: combat.turns.map(({ id }) => id) };
    if (!usualOrder(combat)) await save(combat, { [USUAL_ORDER]: usual });
    await arrange(combat, order, current);
    // Not awaited: it takes its turn in the queue that this intent is holding.
    if (passesTurn) void raiseTurnEvent(combat, current, { phase: "start", round: combat.round });
  },
};
