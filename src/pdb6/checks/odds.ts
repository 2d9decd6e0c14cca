// What the roll dialog says of a check's chances.
import { actorFrom } from "../../foundry/documents.ts";
import { atLeast, type Distribution } from "../../math/distribution.ts";
import { sum } from "../../math/numbers.ts";
import { seesDetailsOf, signed, t } from "../../table/base/index.ts";
import type { OddsSpec } from "../../table/rolls/index.ts";
import { damageLabel, difficultyLabel, meterLabel } from "../data/labels.ts";
import { damage, harmedMeter, isTracked } from "../rules/attack.ts";
import { MOST_DICE_THROWN, type Pool, successDistribution } from "../rules/check.ts";
import { guardFromCheck } from "../rules/defense.ts";
import { healing } from "../rules/recovery.ts";
import { houseRules } from "../settings.ts";
import type { Plan } from "./plan.ts";
import { defenseOfTarget, snapshotTargets } from "./targets.ts";

type Reading = Pick<OddsSpec, "caption" | "outcomes"> & { needed: number; note?: string; isUnknown?: boolean };

const SHOWN_AMOUNTS = 3;
const SHOWN_DEFENSES = 8;

/** The chance of each amount from 1 to 3, where 3 stands for anything more as well. */
function amountChances(
  distribution: Distribution,
  amountOf: (successes: number) => number,
  label: (amount: number) => string,
): { label: string; chance: number }[] {
  return Array.from({ length: SHOWN_AMOUNTS }, (_, index) => index + 1).map((amount) => ({
    label: label(amount),
    chance: sum(distribution.filter((_chance, successes) => Math.min(SHOWN_AMOUNTS, amountOf(successes)) === amount)),
  }));
}

/** No one figure would be true, so it gives the chance against each Defense that the dice can beat. */
function hiddenDefenseReading(distribution: Distribution): Reading {
  const beatable = [...distribution.keys()].slice(0, -1).slice(0, SHOWN_DEFENSES);
  const outcomes = beatable.map((defense) => ({
    label: t("PDB6.Defense.Total", { defense }),
    chance: atLeast(distribution, defense + 1),
  }));
  return { needed: 1, isUnknown: true, outcomes, note: t("PDB6.Odds.HiddenDefense") };
}

function attackReading(plan: Plan, distribution: Distribution): Reading {
  const targets = snapshotTargets(plan.targets, plan.harm);
  const known = targets.filter(({ actor }) => seesDetailsOf(actorFrom(actor))).map(defenseOfTarget);
  if (known.length < targets.length) return hiddenDefenseReading(distribution);
  const defense = targets.length === 0 ? (plan.defense ?? 0) : Math.max(...known);
  const label = (amount: number): string => damageLabel(amount, plan.pool);
  const isHarmless = harmedMeter(plan.pool, houseRules.read()) === null;
  return {
    needed: defense + 1,
    caption: t("PDB6.Odds.ToHit", { defense }),
    outcomes: isHarmless ? [] : amountChances(distribution, (successes) => damage(successes, defense), label),
  };
}

function readingOf(plan: Plan, distribution: Distribution, toBeat: number | null): Reading {
  if (toBeat !== null) {
    return {
      needed: toBeat + 1,
      caption: t("PDB6.Odds.ToWin"),
      outcomes: [{ label: t("PDB6.Odds.Tie"), chance: distribution[toBeat] ?? 0 }],
    };
  }
  if (plan.purpose === "attack") return attackReading(plan, distribution);
  if (plan.purpose === "guard") {
    const outcomes = amountChances(distribution, guardFromCheck, (amount) =>
      t("PDB6.Card.Guard", { amount: signed(amount) }),
    );
    return { needed: plan.needed, caption: t("PDB6.Odds.ToGuard"), outcomes };
  }
  if (plan.purpose === "heal") {
    const label = (amount: number) =>
      t(amount < SHOWN_AMOUNTS ? "PDB6.Card.Heals" : "PDB6.Odds.HealsMore", { amount, pool: meterLabel(plan.pool) });
    const outcomes = isTracked(plan.pool, houseRules.read()) ? amountChances(distribution, healing, label) : [];
    return plan.onOffer.difficulty
      ? { needed: plan.needed, caption: t("PDB6.Odds.ToStabilise"), outcomes }
      : { needed: [1, 2].find(healing) ?? 1, caption: t("PDB6.Odds.ToHeal"), outcomes };
  }
  if (plan.needed === 0 || plan.purpose === "opposed") return { needed: 1, caption: t("PDB6.Odds.AnySuccess") };
  return { needed: plan.needed, caption: t("PDB6.Odds.ToPass", { difficulty: difficultyLabel(plan.needed) }) };
}

/** `toBeat` is the other side's successes, when answering an opposed check. */
export function oddsOf(plan: Plan, pool: Required<Pool>, toBeat: number | null): OddsSpec {
  const distribution = successDistribution(pool);
  const { needed, note, isUnknown, ...reading } = readingOf(plan, distribution, toBeat);
  const notes = [
    note,
    pool.dice > MOST_DICE_THROWN && t("PDB6.Odds.Automatic", { most: MOST_DICE_THROWN }),
    pool.dice === 0 && t("PDB6.Card.NoDice"),
  ];
  return {
    ...reading,
    dice: pool.dice,
    distribution,
    chance: isUnknown ? undefined : atLeast(distribution, needed),
    tone(successes) {
      if (successes >= needed) return isUnknown ? "partial" : "pass";
      return successes === toBeat ? "partial" : "fail";
    },
    notes: notes.filter((one) => typeof one === "string"),
  };
}
