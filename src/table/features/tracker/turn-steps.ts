// Where a turn's event stands in its actor's ledger.
import { idFrom } from "../../base/index.ts";
import { ledgerKey } from "../../cards/index.ts";
import { ledgerEntry, type TurnEvent } from "../../engine/index.ts";
import type { LoggedTurn } from "./turn-log.ts";

export const keyOf = (
  combat: Combat,
  { round, phase, combatant, take }: TurnEvent & Pick<LoggedTurn, "combatant" | "take">,
): string => idFrom([combat.id, round, phase, combatant, take].join());

export const actorOf = (combat: Combat, { combatant }: LoggedTurn): Actor | null =>
  combat.combatants.get(combatant)?.actor ?? null;

export const ledgerKeyOf = (combat: Combat, turn: LoggedTurn): string => ledgerKey(keyOf(combat, turn), "0", 0);

export function stillStands(combat: Combat, turn: LoggedTurn): boolean {
  const actor = actorOf(combat, turn);
  return actor !== null && ledgerEntry(actor, ledgerKeyOf(combat, turn))?.lines !== undefined;
}
