// The columns of characters and enemies.
import { isSameName } from "../../../math/names.ts";
import { Refusal, t } from "../../../table/base/index.ts";
import {
  actorColumns,
  asMember,
  choiceColumn,
  choicesColumn,
  excerpt,
  type FieldColumn,
  filledHeading,
  findOption,
  flagColumn,
  isNone,
  type ItemList,
  ItemReader,
  itemsColumn,
  type Member,
  memberOf,
  noneWord,
  noOption,
  numberColumn,
  readFigure,
  readList,
  readOption,
  setField,
  speciesColumn,
  splitBrackets,
  textColumn,
} from "../../../table/features/index.ts";
import type { Column, Heading, Lookup, Sketch } from "../../../table/rolls/index.ts";
import type { CharacterData } from "../../data/character.ts";
import type { EnemyData } from "../../data/enemy.ts";
import { enemy, ENEMY_ROWS, ENEMY_TIERS, type EnemyRow } from "../../rules/enemies.ts";
import { BONDS, CHARACTERISTIC_PAIRS, CONDUCTS, MOTIVATIONS } from "../../rules/personality.ts";
import { STARTING_LEVELS } from "../../rules/points.ts";
import { isSkill, MASTER, SKILL_LEVELS, SKILLS, UNTRAINED } from "../../rules/skills.ts";
import { METERS } from "../../rules/vitals.ts";
import { GRANTS } from "./items.ts";
import { head, skillTerms, terms } from "./words.ts";

function numberOf({ type, system }: Sketch): "quantity" | "value" | undefined {
  if (type === "pdbGear" || system.kind === "equipment") return "quantity";
  return system.kind === "power" ? "value" : undefined;
}

/** Equipment is a feat, and may be written under either. */
const FEATS: ItemList = {
  types: ["pdbFeat", "pdbGear"],
  numberOf,
};
const GEAR: ItemList = { types: ["pdbGear", "pdbFeat"], takesNew: true, numberOf };

const species = (): FieldColumn => speciesColumn(head("species", "PDB6.Sheet.Species"), "pdbSpecies", GRANTS);
const belongings = (): FieldColumn[] => [
  itemsColumn(head("feats", "PDB6.Sheet.Feats"), FEATS),
  itemsColumn(head("gear", "PDB6.Tab.gear"), GEAR),
];

const skillKey = (id: string): string => `skill:${id}`;

function setSkill(system: CharacterData, { id, label }: Pick<Heading, "id" | "label">, value: number): void {
  const held = system.extraSkills.find((one) => one.id === id);
  if (isSkill(id)) system.skills[id] = value;
  else if (held) held.value = value;
  else if (value > UNTRAINED) system.extraSkills.push({ id, name: label, value });
}

/** `Combat 4, Doctor (Novice), Telekinesis 3`. The numbers are values, and not what they cost. */
function skillsColumn(): Column<CharacterData> {
  const common = skillTerms();
  const ranks = SKILL_LEVELS.map(({ name, value }) => ({ id: `${value}`, label: t(`PDB6.Rank.${name}`), aliases: [] }));
  // A skill that the world has lost stays with whoever bought it.
  const skillsOf = ({ extraSkills }: CharacterData): Heading[] => [
    ...common,
    ...extraSkills.flatMap(({ id, name }) =>
      common.some((one) => one.id === id) ? [] : { id, label: name, aliases: [] },
    ),
  ];
  const valueIn = (system: CharacterData, id: string): number =>
    isSkill(id) ? system.skills[id] : (system.extraSkills.find((one) => one.id === id)?.value ?? UNTRAINED);
  const trained = (system: CharacterData): Heading[] =>
    skillsOf(system).filter(({ id }) => valueIn(system, id) > UNTRAINED);
  const isPower = (name: string, lookup: Lookup): boolean =>
    lookup.find(["pdbFeat"], name)?.copy().system.kind === "power";

  function withRank(typed: string, isKnown: (name: string) => boolean): Member {
    const [name, inside = ""] = splitBrackets(typed, "(");
    const rank = findOption(inside, ranks);
    return memberOf(rank ? `${name}: ${rank.id}` : typed, isKnown, /./);
  }

  return {
    ...head("skills", "PDB6.Sheet.Skills"),
    shape: "list",
    isMember: (header, lookup) => findOption(header, common) !== undefined || isPower(header, lookup),
    membersLike: () => common.map(({ label }) => label),
    read(cell, actor, reader) {
      const skills = skillsOf(actor.system);
      const powers = new ItemReader(actor, { ...FEATS, types: ["pdbFeat"] }, reader);
      const named = new Set<Heading>();
      for (const typed of readList(cell)) {
        const member = withRank(typed, (name) => findOption(name, skills) !== undefined);
        const hasPower = actor.items.some(({ name, system }) => system.kind === "power" && name === member.name);
        if (!findOption(member.name, skills) && (hasPower || isPower(member.name, reader))) {
          powers.add(member);
          continue;
        }
        const skill = readOption(member.name, skills);
        if (member.number === undefined || member.details !== undefined)
          throw new Refusal("PDB6.Import.NoValue", { text: excerpt(typed), name: skill.label });
        if (named.has(skill)) throw new Refusal("POOL.Import.Problem.Twice", { name: skill.label });
        named.add(skill);
        reader.listed(skillKey(skill.id));
        setSkill(actor.system, skill, readFigure(member.number, { min: UNTRAINED, max: MASTER }));
      }
    },
    write: ({ system }) =>
      trained(system)
        .map(({ id, label }) => `${asMember(label)} ${valueIn(system, id)}`)
        .join(", "),
    members: {
      held: ({ system }) => trained(system).map(({ id, label }) => ({ key: skillKey(id), name: label })),
      drop(actor, key) {
        const id = [...SKILLS, ...actor.system.extraSkills.map((one) => one.id)].find((one) => skillKey(one) === key);
        if (id) setSkill(actor.system, { id, label: "" }, UNTRAINED);
        // A power stays, for it is a feat too.
        const power = actor.items.find(({ _id }) => _id === key);
        if (power) power.system.value = UNTRAINED;
      },
    },
  };
}

/** One list for the three scales, as the sheet has one heading: `Cunning, Prudent`. */
function conductColumn(): Column<Pick<CharacterData, "personality">> {
  const scales = Object.keys(CONDUCTS) as (keyof typeof CONDUCTS)[];
  const ends = terms([...new Set(Object.values(CONDUCTS).flat())], "PDB6.Conduct.");
  return {
    ...head("conduct", "PDB6.Personality.Conduct"),
    shape: "list",
    read(cell, { system: { personality } }) {
      const named = readList(cell)
        .map((typed) => readOption(typed, ends).id)
        .filter((id) => id !== "neutral");
      for (const scale of scales) {
        const [chosen = "neutral", opposite] = CONDUCTS[scale].filter((end) => named.some((id) => id === end));
        if (opposite) throw new Refusal("PDB6.PersonalityWarning.opposites");
        personality[scale] = chosen;
      }
    },
    write: ({ system: { personality } }) =>
      scales
        .flatMap((scale) => (personality[scale] === "neutral" ? [] : t(`PDB6.Conduct.${personality[scale]}`)))
        .join(", "),
  };
}

const personalityColumns = (): Column<Pick<CharacterData, "personality">>[] => [
  choiceColumn(
    head("motivation", "PDB6.Personality.Motivation"),
    [...terms(MOTIVATIONS, "PDB6.Motivation."), noOption()],
    "personality.motivation",
  ),
  textColumn(head("goal", "PDB6.Import.Column.Goal"), "personality.goal"),
  conductColumn(),
  choicesColumn(head("bonds", "PDB6.Personality.Bonds"), terms(BONDS, "PDB6.Bond."), "personality.bonds"),
  textColumn(head("bondDetails", "PDB6.Import.Column.BondDetails"), "personality.bondDetails"),
  choicesColumn(
    head("characteristics", "PDB6.Personality.Characteristics"),
    terms(CHARACTERISTIC_PAIRS.flat(), "PDB6.Characteristic."),
    "personality.characteristics",
  ),
];

function bonusColumn(id: string, label: string, path: string): FieldColumn {
  return numberColumn(filledHeading(`${id}Bonus`, "PDB6.Import.Column.Bonus", label), path);
}

export const characterColumns = (): Column<CharacterData>[] =>
  actorColumns<Column<CharacterData>>([
    textColumn(head("role", "PDB6.Sheet.Role")),
    choiceColumn(head("level", "PDB6.Sheet.Level"), terms(STARTING_LEVELS, "PDB6.Level.")),
    species(),
    // After feats, so that it can give a value to a power that they define.
    ...belongings(),
    skillsColumn(),
    ...METERS.map((meter) => bonusColumn(meter, t(`PDB6.Pool.${meter}`), `${meter}.bonus`)),
    ...(["actions", "defense"] as const).map((id) => bonusColumn(id, t(`PDB6.EnemyRow.${id}`), `bonuses.${id}`)),
    ...personalityColumns(),
  ]);

const pathOf = (row: EnemyRow): string => (METERS.some((meter) => meter === row) ? `${row}.size` : row);

const takeFigure = (actor: Sketch<EnemyData>, row: EnemyRow): void =>
  setField(actor, pathOf(row), enemy(actor.system.tier)[row]);

/** As on the sheet, another tier sets every figure. */
function tierColumn(): Column<EnemyData> {
  const column = choiceColumn(head("tier", "PDB6.Sheet.Tier"), terms(ENEMY_TIERS, "PDB6.Tier."));
  return {
    ...column,
    read(cell, actor, reader) {
      const { tier } = actor.system;
      column.read(cell, actor, reader);
      if (actor.system.tier !== tier) for (const row of ENEMY_ROWS) takeFigure(actor, row);
    },
  };
}

function figureColumn(row: EnemyRow): Column<EnemyData> {
  const isDice = row === "primary" || row === "secondary";
  const column = numberColumn(head(row, isDice ? `PDB6.Import.Dice.${row}` : `PDB6.EnemyRow.${row}`), pathOf(row));
  return {
    ...column,
    read(cell, actor, reader) {
      if (row === "defense" && isSameName(cell, noneWord())) actor.system.defense = 0;
      else if (isNone(cell)) takeFigure(actor, row);
      else column.read(cell, actor, reader);
    },
    readEmpty: (actor) => takeFigure(actor, row),
  };
}

/** The sheet has this label for the dice too, so a number is those. */
function primarySkillsColumn(): Column<EnemyData> {
  const names = choicesColumn(head("primarySkills", "PDB6.EnemyRow.primary"), skillTerms());
  const dice = figureColumn("primary");
  return { ...names, read: (cell, actor, reader) => (/^\d+$/.test(cell) ? dice : names).read(cell, actor, reader) };
}

const givingPersonality = (column: Column<EnemyData>): Column<EnemyData> => ({
  ...column,
  read(cell, actor, reader) {
    column.read(cell, actor, reader);
    actor.system.hasPersonality ||= column.write(actor, reader) !== "";
  },
});

export const enemyColumns = (): Column<EnemyData>[] =>
  actorColumns<Column<EnemyData>>([
    tierColumn(),
    ...ENEMY_ROWS.map(figureColumn),
    primarySkillsColumn(),
    species(),
    ...belongings(),
    ...personalityColumns().map(givingPersonality),
    flagColumn(head("hasPersonality", "PDB6.Import.Column.HasPersonality")),
  ]);
