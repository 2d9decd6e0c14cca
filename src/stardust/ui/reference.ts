// The game's tables, drawn from the rules' own data for the GM screen and for paper.
import { asPercent, percent, say, signed, t } from "../../table/base/index.ts";
import type { ReferenceTable } from "../../table/rolls/index.ts";
import { choiceLabel } from "../checks/aim.ts";
import { changeLabel } from "../checks/attack.ts";
import { worldDifficulties } from "../checks/difficulties.ts";
import { EFFORT_ROWS, EFFORT_TABLE, type EffortRow } from "../rules/attack.ts";
import { DEFAULT_EFFORT } from "../rules/check.ts";
import { TIERS } from "../rules/harms.ts";
import { HIT_QUALITIES, LEAST_MARGIN } from "../rules/hit.ts";
import { OVER_CAP_STEP, THRESHOLD_PERCENT } from "../rules/meters.ts";
import { odds } from "../rules/odds.ts";
import { BRACKET_ENDS, BRACKETS } from "../rules/range.ts";
import { ACTIVITIES, RECOVERY_RATES } from "../rules/recovery.ts";
import { TREATMENT_TABLE, TREATMENTS } from "../rules/treatment.ts";

const effortTable = (): ReferenceTable => ({
  title: t("STARDUST.Reference.Effort"),
  columns: [t("STARDUST.Reference.Factor"), t("STARDUST.Reference.For"), t("STARDUST.Affects.effort")],
  rows: EFFORT_ROWS.flatMap((row) => {
    const { appliesTo, change }: EffortRow = EFFORT_TABLE[row];
    const weapons = t(`STARDUST.AppliesTo.${appliesTo}`);
    if (typeof change !== "object") return [[t(`STARDUST.Row.${row}`), weapons, changeLabel(change)]];
    return Object.entries(change).map(([choice, by]) => [say(choiceLabel(row, choice)), weapons, changeLabel(by)]);
  }),
  note: t("STARDUST.Reference.EffortNote", { effort: DEFAULT_EFFORT }),
});

export function span(from: number, to: number, write: (value: number) => string): string {
  if (from === -Infinity) return t("STARDUST.Reference.AtMost", { to: write(to) });
  if (to === Infinity) return t("STARDUST.Reference.AtLeast", { from: write(from) });
  return t("STARDUST.Reference.Between", { from: write(from), to: write(to) });
}

const qualityTable = (): ReferenceTable => ({
  title: t("STARDUST.Card.Quality"),
  columns: ["", t("STARDUST.Reference.Margin")],
  rows: HIT_QUALITIES.map((quality, index) => {
    const next = HIT_QUALITIES[index + 1];
    return [
      t(`STARDUST.Quality.${quality}`),
      span(LEAST_MARGIN[quality], next ? LEAST_MARGIN[next] - 1 : Infinity, (margin) =>
        margin === 0 ? "0" : signed(margin),
      ),
    ];
  }),
});

const rangeTable = (): ReferenceTable => ({
  title: t("STARDUST.Row.bracket"),
  columns: ["", t("STARDUST.Reference.Metres")],
  rows: BRACKETS.map((bracket, index) => {
    const nearer = BRACKETS[index - 1];
    return [t(`STARDUST.Bracket.${bracket}`), span(nearer ? BRACKET_ENDS[nearer] : 0, BRACKET_ENDS[bracket], String)];
  }),
  note: t("STARDUST.Reference.RangeNote"),
});

const thresholdTable = (): ReferenceTable => ({
  title: t("STARDUST.Reference.Thresholds"),
  columns: [t("STARDUST.Field.harm"), t("STARDUST.Reference.OfCap")],
  rows: TIERS.map((tier) => [t(`STARDUST.Tier.${tier}`), asPercent(THRESHOLD_PERCENT[tier] / 100)]),
  note: t("STARDUST.Reference.ThresholdNote", { step: OVER_CAP_STEP }),
});

const recoveryTable = (): ReferenceTable => ({
  title: t("STARDUST.Reference.Recovery"),
  columns: [t("STARDUST.Field.activity"), t("STARDUST.Meter.stress"), t("STARDUST.Meter.strain")],
  rows: ACTIVITIES.map((id) => [t(`STARDUST.Activity.${id}`), RECOVERY_RATES[id].stress, RECOVERY_RATES[id].strain]),
  note: t("STARDUST.Reference.RecoveryNote"),
});

const treatmentTable = (): ReferenceTable => ({
  title: t("STARDUST.Sheet.Treatment"),
  columns: ["", t("STARDUST.Field.stat"), t("STARDUST.Reference.Lowers")],
  rows: TREATMENTS.map((id) => {
    const { stat, meter } = TREATMENT_TABLE[id];
    return [t(`STARDUST.Treatment.${id}`), t(`STARDUST.Stat.${stat}`), t(`STARDUST.Meter.${meter}`)];
  }),
  note: t("STARDUST.Reference.TreatmentNote"),
});

const POOLS_SHOWN = [4, 6];

const difficultyTable = (): ReferenceTable => ({
  title: t("STARDUST.Difficulties.Title"),
  columns: [
    "",
    t("STARDUST.Affects.effort"),
    t("STARDUST.Affects.target"),
    ...POOLS_SHOWN.map((dice) => t("STARDUST.Difficulties.Dice", { dice })),
  ],
  rows: worldDifficulties().map(({ name, effort, target }) => [
    name,
    effort,
    target,
    ...POOLS_SHOWN.map((pool) => percent(odds({ pool, effort, target }))),
  ]),
  note: t("STARDUST.Difficulties.Note"),
});

export const reference = (): ReferenceTable[] => [
  effortTable(),
  qualityTable(),
  rangeTable(),
  thresholdTable(),
  recoveryTable(),
  treatmentTable(),
  ...(worldDifficulties().length > 0 ? [difficultyTable()] : []),
];
