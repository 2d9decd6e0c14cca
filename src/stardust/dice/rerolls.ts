import type { ThrowMore } from "../../table/rolls/index.ts";
import { rerollRounds } from "../rules/check.ts";
import type { House } from "../rules/house.ts";
import type { Reroll } from "../rules/replay.ts";
import { StardustRoll } from "./roll.ts";

/** Throws these dice again, in one handful, and writes the new faces into `roll`. */
export async function rerollDice(
  roll: StardustRoll,
  indexes: readonly number[],
  throwMore: ThrowMore,
): Promise<Reroll[]> {
  const faces = await throwMore(indexes.length * roll.throwsPerDie);
  const rerolls = indexes.map((index) => ({ index, faces: faces.splice(0, roll.throwsPerDie) }));
  for (const reroll of rerolls) roll.rerollDie(reroll.index, reroll.faces);
  return rerolls;
}

/** Rerolls until the check's rerolls or its failed dice run out. */
export async function spendRerolls(
  roll: StardustRoll,
  total: number,
  house: House,
  throwMore: ThrowMore,
): Promise<Reroll[]> {
  const spent: Reroll[] = [];
  for (const indexes of rerollRounds(() => roll.checkDice, total - roll.rerollsSpent, house)) {
    spent.push(...(await rerollDice(roll, indexes, throwMore)));
  }
  return spent;
}
