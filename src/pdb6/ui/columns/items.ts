// The columns of feats, gear and species.
import { Refusal, t } from "../../../table/base/index.ts";
import {
  asEntries,
  asMember,
  carriedColumns,
  choiceColumn,
  choicesColumn,
  excerpt,
  type FieldColumn,
  filledHeading,
  findOption,
  flagColumn,
  flagWord,
  forGm,
  type Grants,
  grantsColumn,
  heading,
  isNone,
  isWord,
  labelOf,
  noOption,
  numberColumn,
  readAmount,
  readFigure,
  readFlag,
  readList,
  readOption,
  readWords,
  signedFigure,
  splitBrackets,
  splitLabel,
  textColumn,
  unquoted,
  withDashForTo,
  wordsOf,
} from "../../../table/features/index.ts";
import { MOST_METRES } from "../../../math/lengths.ts";
import { plainTyping } from "../../../math/names.ts";
import type { CellReader, Column, Heading } from "../../../table/rolls/index.ts";
import { conditionLabel, offeredConditions } from "../../data/conditions.ts";
import { type FeatData, REGENERATION_PERIODS } from "../../data/feat.ts";
import type { GearData } from "../../data/gear.ts";
import type { SpeciesData } from "../../data/species.ts";
import { HARMED_METERS } from "../../rules/attack.ts";
import { type Discount, EQUIPMENT_BOOSTS, POWER_USES, TRAIT_KINDS } from "../../rules/feats.ts";
import { EQUIPMENT_GRADES, FEAT_KINDS } from "../../rules/points.ts";
import { USE_PERIODS, type UsePeriod } from "../../rules/powers.ts";
import { METERS } from "../../rules/vitals.ts";
import { harmOptions, ownConditions, ownHarmTypes } from "../../settings.ts";
import { head, skillTerms, terms } from "./words.ts";

const MOST_USES = 100;
const BONUS = { min: -5, max: 5 };
const DISCOUNT = { min: -10, max: 10 };

export const GRANTS: Grants = {
  path: "feats",
  types: ["pdbFeat"],
};

// With those that the GM has removed, which items may still have.
const idsOf = (all: readonly { id: string }[]): string[] => all.map(({ id }) => id);
const harmTerms = (): Heading[] => harmOptions(...idsOf(ownHarmTypes.get())).map(({ id, label }) => heading(id, label));
const conditionTerms = (): Heading[] =>
  offeredConditions(idsOf(ownConditions.get())).map((id) => heading(id, conditionLabel(id)));

/** `20`, `5-50 m` or `100+`. */
const rangeColumn = (): Column<GearData> => ({
  ...head("range", "PDB6.Import.Column.Range"),
  read(cell, { system: { attack } }) {
    const text = plainTyping(readWords(cell));
    const metres = (end: string): number =>
      readFigure(end, { min: 0, max: MOST_METRES, fractions: true }, wordsOf("POOL.Import.Word.Metres"));
    const isClose = isNone(cell) || isWord(cell, "PDB6.Import.Melee");
    const ends = isClose ? [] : withDashForTo(text).replace("+", "").split("-").map(metres);
    const [near = null, far = null] = ends.length === 1 && !text.includes("+") ? [null, ...ends] : ends;
    if (ends.length > 2 || (near ?? 0) > (far ?? Infinity))
      throw new Refusal("PDB6.Import.Range", { text: excerpt(cell) });
    Object.assign(attack, { optimal: { near, far }, ranged: !isClose });
  },
  write({ system: { attack } }) {
    const { near, far } = attack.optimal;
    if (far === null) return near === null ? "" : `${near}+`;
    // With its unit, so that no spreadsheet takes it for a date.
    return `${near === null ? "" : `${near}-`}${far} ${wordsOf("POOL.Import.Word.Metres")[0]}`;
  },
});

/** Any figure of an attack makes it a weapon, unless the last column says no. */
function attackColumns(): Column<GearData>[] {
  const figures: Column<GearData>[] = [
    choiceColumn(head("attackSkill", "PDB6.Import.Column.AttackSkill"), skillTerms(), "attack.skill"),
    choiceColumn(head("harm", "PDB6.Roll.HarmType"), harmTerms(), "attack.harm"),
    choiceColumn(head("damages", "PDB6.Roll.Damages"), terms(HARMED_METERS, "PDB6.Pool."), "attack.pool"),
    choiceColumn(head("inflicts", "PDB6.Roll.Condition"), [...conditionTerms(), noOption()], "attack.condition"),
    rangeColumn(),
    flagColumn(head("ranged", "PDB6.Import.Column.Ranged"), "attack.ranged"),
    numberColumn(head("blast", "POOL.Blast.Radius"), "attack.blast", "POOL.Import.Word.Metres"),
  ];
  const arming = (column: Column<GearData>): Column<GearData> => ({
    ...column,
    read(cell, item, reader) {
      const { attack } = item.system;
      column.read(cell, item, reader);
      attack.enabled ||= !isNone(cell) && !isWord(cell, "POOL.Import.Word.No");
    },
    // So that "Combat" or "Physical" is news to an item that is no weapon yet.
    write: (item, lookup) => (item.system.attack.enabled || isPower(item.system) ? column.write(item, lookup) : ""),
  });
  return [...figures.map(arming), flagColumn(head("isWeapon", "PDB6.Import.Column.Weapon"), "attack.enabled")];
}

const isPower = (item: GearData | FeatData): boolean => "kind" in item && item.kind === "power" && item.use === "harm";

const proficiencyColumn = (): FieldColumn => textColumn(head("proficiency", "PDB6.Item.Proficiency"));

export const gearColumns = (): Column<GearData>[] => [...attackColumns(), proficiencyColumn(), ...carriedColumns()];

/** A number, or Yes for as many as the power's value. */
const usesColumn = (period: UsePeriod): Column<FeatData> => ({
  ...filledHeading(`uses-${period}`, "PDB6.Import.Column.Uses", t(`PDB6.Uses.${period}`)),
  read(cell, { system: { uses } }) {
    const isNumber = /\d/.test(cell);
    uses[period] = {
      limited: isNumber || readFlag(cell),
      max: isNumber ? readFigure(cell, { min: 0, max: MOST_USES }) : null,
    };
  },
  write: ({ system: { uses } }) => (uses[period].limited ? `${uses[period].max ?? flagWord(true)}` : ""),
});

function gradeColumn(): Column<FeatData> {
  const grades = EQUIPMENT_GRADES.map(({ grade, name }) => heading(`${grade}`, t(`PDB6.Grade.${name}`)));
  return {
    ...head("grade", "PDB6.Item.Grade"),
    read: (cell, { system }) => void (system.grade = isNone(cell) ? 1 : Number(readOption(cell, grades).id)),
    write: ({ system }) => (system.kind === "equipment" || system.grade > 1 ? labelOf(`${system.grade}`, grades) : ""),
  };
}

export const featColumns = (): Column<FeatData>[] => [
  choiceColumn(head("kind", "PDB6.Item.Kind"), terms(FEAT_KINDS, "PDB6.FeatKind.")),
  gradeColumn(),
  choiceColumn(head("boost", "PDB6.Item.Boost"), terms(EQUIPMENT_BOOSTS, "PDB6.Boost.")),
  choiceColumn(head("trait", "PDB6.FeatKind.trait"), terms(TRAIT_KINDS, "PDB6.Trait.")),
  choiceColumn(head("use", "PDB6.Item.Use"), terms(POWER_USES, "PDB6.PowerUse.")),
  numberColumn(head("value", "PDB6.Import.Column.Value")),
  choicesColumn(head("helps", "PDB6.Item.Helps"), skillTerms(), "skills"),
  textColumn(head("when", "PDB6.Item.When")),
  choicesColumn(head("stops", "PDB6.Item.Stops"), harmTerms()),
  textColumn(head("subject", "PDB6.Import.Column.Subject")),
  proficiencyColumn(),
  textColumn(head("restrictedAction", "PDB6.Item.Restricted")),
  numberColumn(head("regenerates", "PDB6.Import.Column.Regenerates"), "regeneration.amount"),
  choiceColumn(head("regenerated", "PDB6.Roll.Restores"), terms(METERS, "PDB6.Pool."), "regeneration.pool"),
  choiceColumn(head("howOften", "PDB6.Item.HowOften"), terms(REGENERATION_PERIODS, "PDB6.Per."), "regeneration.per"),
  ...attackColumns(),
  ...USE_PERIODS.map(usesColumn),
  flagColumn(head("refund", "PDB6.Item.Refund")),
  flagColumn(head("staminaWhenSpent", "PDB6.Item.Exhausts")),
  numberColumn(head("sanityCost", "PDB6.Item.SanityCost")),
  flagColumn(head("needsActivation", "PDB6.Import.Column.Activation")),
  numberColumn(head("actions", "PDB6.Item.Actions")),
  numberColumn(head("actionPool", "PDB6.Item.ActionPool")),
  ...METERS.map((meter) => numberColumn(head(meter, `PDB6.Pool.${meter}`), `maxima.${meter}`)),
  forGm(flagColumn(head("free", "PDB6.Item.Free"))),
  forGm(numberColumn(head("discount", "PDB6.Item.Discount"))),
  ...carriedColumns(),
];

function bonusesColumn(): Column<SpeciesData> {
  const skills = skillTerms();
  return {
    ...head("bonuses", "PDB6.Item.Bonuses"),
    shape: "list",
    read(cell, { system }) {
      const bonuses = readList(cell).map((typed) => readAmount(typed, skills, BONUS));
      system.bonuses = asEntries(bonuses.map(([{ id }, amount]) => ({ skill: id, amount })));
    },
    write: ({ system }) =>
      system.bonuses
        .map(({ skill, amount }) => `${asMember(labelOf(skill, skills))} ${signedFigure(amount)}`)
        .join(", "),
  };
}

/** `Power 2` for a kind of feat, `Telepathy 3` for one of the library's, `Power 3 (Telepathy)` for any name. */
function discountsColumn(): Column<SpeciesData> {
  const kinds = terms(FEAT_KINDS, "PDB6.FeatKind.");
  function readDiscount(typed: string, reader: CellReader): Discount {
    const [amount, name = ""] = splitBrackets(typed, "(");
    const [words = ""] = splitLabel(amount) ?? [amount.replace(/[-+−\d\s]+$|^[-+−\d\s]+/, "")];
    const feat = name || findOption(words, kinds) ? undefined : reader.find(["pdbFeat"], words);
    const own = feat ? [{ ...heading(String(feat.copy().system.kind), words) }] : [];
    const [{ id }, points] = readAmount(amount, [...kinds, ...own], DISCOUNT);
    return { kind: readOption(id, kinds).id, name: feat?.name ?? unquoted(name), points: Math.abs(points) };
  }
  return {
    ...head("discounts", "PDB6.Item.Discounts"),
    shape: "list",
    read(cell, { system }, reader) {
      system.discounts = asEntries(readList(cell).map((typed) => readDiscount(readWords(typed), reader)));
    },
    write: ({ system }) =>
      system.discounts
        .map(({ kind, name, points }) => `${labelOf(kind, kinds)} ${points}${name && ` (${asMember(name)})`}`)
        .join(", "),
  };
}

export const speciesColumns = (): Column<SpeciesData>[] => [
  bonusesColumn(),
  discountsColumn(),
  grantsColumn(head("grants", "PDB6.Item.Grants"), GRANTS),
];
