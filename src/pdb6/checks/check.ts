// A check as a card stores it: what was rolled, why, and at what cost.
import { choice, type Fields, flag, group, groupOrNull, list, text, whole, wholeOrNull } from "../../foundry/fields.ts";
import { t } from "../../table/base/index.ts";
import type { Dice } from "../../table/rolls/index.ts";
import { type Harm, harmFields } from "../data/fields.ts";
import { Pdb6Roll } from "../dice/roll.ts";
import { type Modifier, type Pool, totalPool } from "../rules/check.ts";
import { type DefensePart, SUCCESSES_PER_GUARD } from "../rules/defense.ts";
import { type PowerUse, USE_PERIODS, type UsePeriod } from "../rules/powers.ts";
import { SAVE_DIFFICULTY } from "../rules/recovery.ts";
import type { Target } from "./targets.ts";

export interface UsedPower extends Omit<PowerUse, "margin"> {
  item: string;
  period: UsePeriod;
}

/** One roller's part. An opposed check has two. */
export interface Side {
  /** The roller's name. */
  name: string;
  title: string;
  /** The skill's name, and its dice before modifiers. */
  skill: string;
  base: number;
  modifiers: Required<Modifier>[];
  warnings: string[];
  actions: number;
  /** The id of the ambush that this check springs. */
  ambush: string;
  power: UsedPower | null;
  /** The GM's change to the successes, made after the roll. */
  correction: number;
}

export const sideFields = (): Fields<Side> => ({
  name: text(),
  title: text(),
  skill: text(),
  base: whole(),
  modifiers: list(group({ label: text(), dice: whole(), successes: whole() })),
  warnings: list(text()),
  actions: whole(),
  ambush: text(),
  correction: whole(),
  power: groupOrNull<UsedPower>({
    item: text(),
    period: choice(USE_PERIODS, "rest"),
    usesLeft: wholeOrNull(),
    refund: flag(),
    staminaWhenSpent: flag(),
    sanityCost: whole(),
  }),
});

export const poolOf = ({ base, modifiers }: Pick<Side, "base" | "modifiers">): Required<Pool> =>
  totalPool(base, modifiers);

export const diceFor = (side: Side): Dice & { roll: Pdb6Roll } => ({ roll: Pdb6Roll.forPool(poolOf(side)) });

export const PURPOSES = ["check", "attack", "guard", "heal", "deathSave"] as const;
export type Purpose = (typeof PURPOSES)[number];

/** The successes that a roll must reach, given those that someone chose. Ruling: a guard needs enough for any Defense. */
export function neededFor(purpose: Purpose | "opposed", chosen: number | null): number | null {
  if (purpose === "guard") return SUCCESSES_PER_GUARD;
  return chosen || (purpose === "heal" || purpose === "deathSave" ? SAVE_DIFFICULTY : null);
}

export interface CheckData extends Side, Harm {
  purpose: Purpose;
  /** The successes that pass, stabilise, guard, or beat the Defense typed for an attack with no target. */
  needed: number | null;
  /** `needed` comes from a command such as `4d6`. */
  readsD6AsDifficulty: boolean;
  /** Who is attacked, healed or guarded. */
  targets: Target[];
  /** The id of the skill that guards. */
  skillId: string;
  /** The roller's `turnsReset` at the roll. */
  turn: number;
  /** The world time of the roll, in whole seconds. Null on cards that did not note it. */
  rolledAt: number | null;
  atRest: boolean;
}

export const warningsOf = (check: Pick<CheckData, "warnings" | "readsD6AsDifficulty">): string[] => [
  ...(check.readsD6AsDifficulty ? [t("PDB6.Command.ReadAsDifficulty")] : []),
  ...check.warnings,
];

export const checkFields = (): Fields<CheckData> => ({
  ...sideFields(),
  ...harmFields(),
  purpose: choice(PURPOSES, "check"),
  needed: wholeOrNull(),
  readsD6AsDifficulty: flag(),
  targets: list(
    group<Target>({
      slot: whole(),
      actor: text(),
      name: text(),
      extra: whole(),
      parts: list(
        group<DefensePart>({
          source: choice(["base", "equipment", "trait", "action"], "base"),
          label: text(),
          value: whole(),
          on: flag(),
        }),
      ),
    }),
  ),
  skillId: text(),
  turn: whole(),
  rolledAt: wholeOrNull(),
  atRest: flag(),
});
