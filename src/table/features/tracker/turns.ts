// Turn events, turned into orders by the GM on whom Foundry raises them.
import { savePath } from "../../../foundry/documents.ts";
import { SYSTEM_ID } from "../../../foundry/system.ts";
import { idFrom, phrase, runForUser } from "../../base/index.ts";
import { runOrders } from "../../cards/index.ts";
import { changesOf, inTurn, type TurnEvent } from "../../engine/index.ts";

/** While the order is being changed, Foundry may report turns that nobody took. */
export const reordering = new Set<Combat>();

const isRunning = (combat: Combat): boolean => game.combats.has(combat.id ?? "");

/** Once per combat, round, phase and combatant. */
export async function raiseTurnEvent(
  combat: Combat,
  combatant: Combatant | undefined,
  event: TurnEvent,
): Promise<void> {
  const actor = combatant?.actor;
  if (!combatant || !actor) return;
  const key = idFrom([combat.id, event.round, event.phase, combatant.id].join());
  const title = phrase(`POOL.Receipt.Turn.${event.phase}`, { round: event.round });
  const isTurn = event.phase === "start" || event.phase === "end";
  // On the combat, since an update to a combatant carries the turn with it and could undo a Next Turn.
  const lastRound = `flags.${SYSTEM_ID}.lastRound.${combatant.id}.${event.phase}`;
  await runForUser(() =>
    inTurn(async () => {
      if (isTurn && event.round <= Number(foundry.utils.getProperty(combat, lastRound) ?? 0)) return;
      const order = changesOf(actor)?.forTurn(actor, event);
      if (order) await runOrders([{ actor, order }], { title, onlyIfSaid: true }, key);
      if (!isTurn || !isRunning(combat)) return;
      // The actor's ledger knows nothing of an event that changed nothing, and that must not come again either.
      await savePath(combat, lastRound, event.round).catch((error: unknown) => {
        // The fight may end while this is on its way.
        if (isRunning(combat)) throw error;
      });
    }),
  );
}

async function raiseForAll(combat: Combat, combatants: Iterable<Combatant>, phase: TurnEvent["phase"]): Promise<void> {
  if (!game.user.isActiveGM || combat.round < 1) return;
  await Promise.all([...combatants].map((one) => raiseTurnEvent(combat, one, { phase, round: combat.round })));
}

/** How long after a turn passes its events may still be under way. */
const HANDOVER_MS = 30_000;
const recentTurns = new Set<() => Promise<void>>();

/** Foundry raises a turn's events on one GM. If that one leaves before they are written, the next raises them again. */
function rememberTurn(combat: Combat): void {
  const [previous, current] = [{ ...combat.previous }, { ...combat.current }];
  const raise = async (): Promise<void> => {
    for (const [phase, state] of [["end", previous] as const, ["start", current] as const]) {
      const combatant = combat.combatants.get(state.combatantId ?? "");
      if (state.round && isRunning(combat)) await raiseTurnEvent(combat, combatant, { phase, round: state.round });
    }
  };
  recentTurns.add(raise);
  setTimeout(() => recentTurns.delete(raise), HANDOVER_MS);
}

export function watchFights(): void {
  Hooks.on("userConnected", (user, connected) => {
    if (user.isGM && !connected && game.user.isActiveGM) for (const raise of recentTurns) void raise();
  });
  Hooks.on("updateCombat", (combat, changes, options) => {
    if (Reflect.get(options, "direction") === 1) rememberTurn(combat);
    if (changes.round === 1 && !combat.previous?.round) void raiseForAll(combat, combat.combatants, "enterFight");
  });
  Hooks.on("createCombatant", (one) => void (one.parent && raiseForAll(one.parent, [one], "enterFight")));
  Hooks.on("deleteCombatant", (one) => void (one.parent && raiseForAll(one.parent, [one], "leaveFight")));
  Hooks.on("deleteCombat", (combat) => void raiseForAll(combat, combat.combatants, "leaveFight"));
}
