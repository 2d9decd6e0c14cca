// The columns of each of Stardust's types, for import and export.
import { Refusal } from "../../../table/base/index.ts";
import {
  actorColumns,
  carriedColumns,
  choiceColumn,
  choicesColumn,
  excerpt,
  flagColumn,
  type Grants,
  grantsColumn,
  isNone,
  isWord,
  itemColumns,
  itemsColumn,
  labelOf,
  layoutOf,
  noOption,
  numberColumn,
  readAmount,
  readFigure,
  readOption,
  speciesColumn,
  splitBrackets,
  textColumn,
  usageColumns,
  wordsOf,
} from "../../../table/features/index.ts";
import type { Column, Layout } from "../../../table/rolls/index.ts";
import type { CreatureData } from "../../data/creature-data.ts";
import { describeDuration } from "../../data/labels.ts";
import { type Duration, DURATION_UNITS } from "../../rules/duration.ts";
import { HARM_KINDS, TIERS } from "../../rules/harms.ts";
import { LIMITS } from "../../rules/limits.ts";
import { METERS } from "../../rules/meters.ts";
import { parseStat, TAGS } from "../../rules/stats.ts";
import { GAME_ID } from "../../settings.ts";
import { modifiersColumn } from "./modifiers.ts";
import { skillsColumn } from "./skills.ts";
import { weaponColumns } from "./weapon.ts";
import { groupTerms, head, statTerms, terms } from "./words.ts";

/** As the sheet has it. */
const LONGEST_REMOVAL = 1000;

const GRANTS: Grants = {
  path: "grants",
  types: ["stardustTrait", "stardustWeapon"],
};

const statColumns = (): Column<CreatureData>[] =>
  statTerms().map((stat) => ({
    ...stat,
    read(cell, { system }) {
      const held = system.stats[stat.id];
      held.unusable = parseStat(cell) === "X";
      if (!held.unusable && !/\p{Nd}/u.test(cell)) throw new Refusal("STARDUST.Import.Stat", { text: excerpt(cell) });
      if (!held.unusable) held.value = readFigure(cell, { min: 0, max: LIMITS.dice });
    },
    write: ({ system: { stats } }) => (stats[stat.id].unusable ? "X" : `${stats[stat.id].value}`),
  }));

function creatureColumns(): Column<CreatureData>[] {
  const numberOf = (): "quantity" => "quantity";
  return actorColumns<Column<CreatureData>>([
    speciesColumn(head("species", "STARDUST.Sheet.Species"), "stardustSpecies", GRANTS),
    ...statColumns(),
    skillsColumn(),
    itemsColumn(head("traits", "STARDUST.Sheet.Traits"), { types: ["stardustTrait"] }),
    itemsColumn(head("weapons", "STARDUST.Sheet.Weapons"), { types: ["stardustWeapon", "stardustGear"], numberOf }),
    itemsColumn(head("gear", "STARDUST.Sheet.Gear"), {
      types: ["stardustGear", "stardustWeapon"],
      takesNew: true,
      numberOf,
    }),
    ...METERS.map((meter) => numberColumn(head(`${meter}Max`, `STARDUST.Affects.${meter}Cap`), `${meter}.cap`)),
    numberColumn(head("silhouette", "STARDUST.Field.silhouette")),
    choiceColumn(head("outAt", "STARDUST.Import.Column.OutAt"), [...terms(TIERS, "STARDUST.Tier."), noOption()]),
    textColumn(head("favorite", "STARDUST.Activity.favorite")),
  ]);
}

function durationColumn(): Column<{ duration: Duration }> {
  const units = terms(DURATION_UNITS, "STARDUST.Unit.");
  return {
    ...head("duration", "STARDUST.Field.duration"),
    read(cell, { system }) {
      const [words, kept] = splitBrackets(cell, "(");
      if (isNone(cell) || isWord(words, "STARDUST.Import.Untimed"))
        system.duration = { value: null, unit: kept ? readOption(kept, units).id : system.duration.unit };
      else {
        const [unit, value] = readAmount(cell, units, { min: 1, max: LIMITS.amount });
        system.duration = { value, unit: unit.id };
      }
    },
    write({ system: { duration } }) {
      const unit = labelOf(duration.unit, units);
      const [untimed] = wordsOf("STARDUST.Import.Untimed");
      if (duration.value === null) return duration.unit === "hours" ? `${untimed}` : `${untimed} (${unit})`;
      // Sheets show 90 minutes as hours and minutes.
      return duration.value === 1 ? describeDuration(duration) : `${duration.value} ${unit}`;
    },
  };
}

export async function layouts(): Promise<Layout[]> {
  const use = await usageColumns(GAME_ID, statTerms());
  const modifiers = modifiersColumn();
  const creature = creatureColumns();
  const layout = (type: string, columns: Column<never>[]): Layout =>
    layoutOf(type, `STARDUST.Import.Example.${type}.`, columns);
  const item = (type: string, own: Column<never>[]): Layout => layout(type, itemColumns(own));
  const skill = [
    choiceColumn(head("stat", "STARDUST.Field.usualStat"), statTerms()),
    choicesColumn(head("groups", "STARDUST.Sheet.Groups"), groupTerms()),
    choicesColumn(head("tags", "STARDUST.Field.tags"), terms(TAGS, "STARDUST.Tag.")),
    numberColumn(head("points", "STARDUST.Field.points")),
    textColumn(head("key", "STARDUST.Field.key")),
  ];
  const harm = [
    choiceColumn(head("tier", "STARDUST.Field.tier"), terms(TIERS, "STARDUST.Tier.")),
    choiceColumn(head("kind", "STARDUST.Field.kind"), terms(HARM_KINDS, "STARDUST.Kind.")),
    flagColumn(head("lethal", "STARDUST.Field.lethal")),
    modifiers,
    textColumn(head("removal", "STARDUST.Field.removal"), "removal", LONGEST_REMOVAL),
  ];
  const species = [
    modifiers,
    numberColumn(head("silhouette", "STARDUST.Field.silhouette")),
    grantsColumn(head("grants", "STARDUST.Import.Column.Grants"), GRANTS),
  ];
  return [
    item("stardustSkill", [...skill, ...use]),
    { ...item("stardustHarm", harm), variant: "tier" },
    item("stardustStatus", [durationColumn(), modifiers]),
    item("stardustTrait", [modifiers, ...use]),
    item("stardustWeapon", [...weaponColumns(), ...carriedColumns(), ...use]),
    item("stardustGear", [modifiers, ...carriedColumns(), ...use]),
    item("stardustSpecies", species),
    layout("stardustNpc", creature),
    layout("stardustCharacter", creature),
  ];
}
