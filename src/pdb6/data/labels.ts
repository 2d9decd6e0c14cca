// Words that several windows share.
import { counted, say, signed, t } from "../../table/base/index.ts";
import { type HarmedMeter, harmedMeter, isTracked } from "../rules/attack.ts";
import { difficultyNamed, type Modifier } from "../rules/check.ts";
import { houseRules } from "../settings.ts";
import { conditionLabel } from "./conditions.ts";
import type { Harm } from "./fields.ts";

const amountOf = (key: string, amount: number, sign: boolean): string =>
  say(counted(key, Math.abs(amount), { amount: sign ? signed(amount) : amount }));

export const diceLabel = (amount: number, sign = false): string => amountOf("PDB6.Count.Dice", amount, sign);
export const successesLabel = (amount: number, sign = false): string => amountOf("PDB6.Count.Successes", amount, sign);
export const pointsLabel = (amount: number): string => amountOf("PDB6.Count.Points", amount, false);
export const actionsLabel = (amount: number, sign = false): string => amountOf("PDB6.Count.Actions", amount, sign);

export const modifierLabel = ({ dice = 0, successes = 0 }: Modifier): string =>
  dice === 0 ? successesLabel(successes, true) : diceLabel(dice, true);

export function difficultyLabel(needed: number): string {
  const name = difficultyNamed(needed);
  return name ? `${t(`PDB6.Difficulty.${name}`)} (${needed})` : t("PDB6.Card.Needed", { needed });
}

export const meterLabel = (pool: string): string => t(`PDB6.Pool.${pool}`);

/** Names the pool that will really lose it. */
export function damageLabel(amount: number, pool: HarmedMeter): string {
  if (amount === 0) return t("PDB6.Card.Miss");
  if (pool === "actions") return actionsLabel(-amount, true);
  const harmed = harmedMeter(pool, houseRules.read());
  return harmed ? t("PDB6.Card.Damage", { amount, pool: meterLabel(harmed) }) : t("PDB6.Card.Untracked");
}

/** Such as "+2 Life". */
export function healingLabel(amount: number, pool: HarmedMeter): string {
  if (!isTracked(pool, houseRules.read())) return t("PDB6.Card.HealsUntracked");
  return t("PDB6.Card.Heals", { amount, pool: meterLabel(pool) });
}

/** What losing an opposed check costs. */
export function stakesLabel({ pool, condition }: Harm): string {
  const harmed = harmedMeter(pool, houseRules.read());
  return [
    harmed ? t("PDB6.Opposed.Loses", { pool: meterLabel(harmed) }) : t("PDB6.Opposed.LosesUntracked"),
    ...(condition ? [t("PDB6.Opposed.Inflicts", { condition: conditionLabel(condition) })] : []),
  ].join(" ");
}
