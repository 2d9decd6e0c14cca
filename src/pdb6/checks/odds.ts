// What the roll dialog says of a check's chances.
import { actorFrom } from "../../foundry/documents.ts";
import { atLeast, type Distribution } from "../../math/distribution.ts";
import { sum } from "../../math/numbers.ts";
import { seesDetailsOf, signed, t } from "../../table/base/index.ts";
import type { OddsSpec } from "../../table/rolls/index.ts";
import { damageLabel, difficultyLabel, meterLabel } from "../data/labels.ts";
import { damage } from "../rules/attack.ts";
import { MOST_DICE_THROWN, type Pool, successDistribution } from "../rules/check.ts";
import { guardFromCheck } from "../rules/defense.ts";
import { healing } from "../rules/recovery.ts";
import { type Draft, mayStabilise } from "./draft.ts";
import { defenseOfTarget, snapshotTargets } from "./targets.ts";

type Reading = Pick<OddsSpec, "caption" | "outcomes"> & { needed: number; note?: string };

const SHOWN_AMOUNTS = 3;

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

function attackReading(draft: Draft, distribution: Distribution): Reading {
  const targets = snapshotTargets(draft.targets, draft.harm);
  const known = targets.filter(({ actor }) => seesDetailsOf(actorFrom(actor))).map(defenseOfTarget);
  const isHidden = known.length < targets.length;
  const defense = targets.length === 0 ? (draft.defense ?? 0) : isHidden ? 0 : Math.max(...known);
  const label = (amount: number) => damageLabel(amount, draft.pool);
  return {
    needed: defense + 1,
    caption: t("PDB6.Odds.ToHit", { defense }),
    outcomes: amountChances(distribution, (successes) => damage(successes, defense), label),
    ...(isHidden && { note: t("PDB6.Odds.HiddenDefense") }),
  };
}

function readingOf(draft: Draft, distribution: Distribution, toBeat: number | null): Reading {
  if (toBeat !== null) {
    return {
      needed: toBeat + 1,
      caption: t("PDB6.Odds.ToWin"),
      outcomes: [{ label: t("PDB6.Odds.Tie"), chance: distribution[toBeat] ?? 0 }],
    };
  }
  if (draft.purpose === "attack") return attackReading(draft, distribution);
  if (draft.purpose === "guard") {
    const outcomes = amountChances(distribution, guardFromCheck, (amount) =>
      t("PDB6.Card.Guard", { amount: signed(amount) }),
    );
    return { needed: [1, 2].find(guardFromCheck) ?? 1, caption: t("PDB6.Odds.ToGuard"), outcomes };
  }
  if (draft.purpose === "heal") {
    const label = (amount: number) =>
      t(amount < SHOWN_AMOUNTS ? "PDB6.Card.Heals" : "PDB6.Odds.HealsMore", { amount, pool: meterLabel(draft.pool) });
    const outcomes = amountChances(distribution, healing, label);
    return mayStabilise(draft)
      ? { needed: draft.needed, caption: t("PDB6.Odds.ToStabilise"), outcomes }
      : { needed: [1, 2].find(healing) ?? 1, caption: t("PDB6.Odds.ToHeal"), outcomes };
  }
  if (draft.needed === 0 || draft.purpose === "opposed") return { needed: 1, caption: t("PDB6.Odds.AnySuccess") };
  return { needed: draft.needed, caption: t("PDB6.Odds.ToPass", { difficulty: difficultyLabel(draft.needed) }) };
}

/** `toBeat` is the other side's successes, when answering an opposed check. */
export function oddsOf(draft: Draft, pool: Required<Pool>, toBeat: number | null): OddsSpec {
  const distribution = successDistribution(pool);
  const { needed, note, ...reading } = readingOf(draft, distribution, toBeat);
  const notes = [
    note,
    pool.dice > MOST_DICE_THROWN && t("PDB6.Odds.Automatic", { most: MOST_DICE_THROWN }),
    pool.dice === 0 && t("PDB6.Card.NoDice"),
  ];
  return {
    ...reading,
    dice: pool.dice,
    distribution,
    chance: atLeast(distribution, needed),
    tone: (successes) => (successes >= needed ? "pass" : successes === toBeat ? "partial" : "fail"),
    notes: notes.filter((one) => typeof one === "string"),
  };
}
