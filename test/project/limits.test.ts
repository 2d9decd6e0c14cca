import { readFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";
import { describe, expect, test } from "vitest";
import { listFiles } from "../../scripts/files.ts";
import { loadModels } from "../../scripts/models/load.ts";
import { ROOT } from "../../scripts/paths.ts";
import { constantsNamed, evaluate, fileOf, parseSrc } from "./source.ts";

const read = (path) => readFileSync(join(ROOT, path), "utf8");
const nodes = parseSrc();
const { Actor, Item } = await loadModels();

/** Finds a constant by its name, wherever it is in one folder of src/. */
const constantIn = (folder) => (name) => {
  const found = constantsNamed(name, nodes).filter((node) => fileOf(node).startsWith(`${folder}/`));
  if (found.length !== 1) throw new Error(`src/${folder}/ has ${found.length} constants named ${name}.`);
  return evaluate(found[0].initializer, nodes);
};
const [math, table, stardust, pdb6] = ["math", "table", "stardust", "pdb6"].map(constantIn);

/** The least and the most that a stored field takes. */
function bounds(model, path) {
  const field = path.split(".").reduce((parent, key) => (parent.element ?? parent).fields[key], model.schema);
  return [field.min, field.max];
}

/** For a limit that has no constant: the numbers that a pattern finds in some text. */
const written = (text, pattern) => [...text.matchAll(pattern)].map(([, number]) => Number(number));

const eitherWay = (most) => [-most, most];

/** For each row of the page, where the code keeps its numbers. */
const SOURCES = {
  "Both games": {
    "An amount dealt or healed": () => [table("MAX_AMOUNT")],
    "Hours passed at once": () => [0, table("MAX_AMOUNT")],
    "Days passed at once; weeks": () => [table("MAX_DAYS"), table("MAX_WEEKS")],
    "Harms and losses on one card of healing": () => [table("MAX_HURTS")],
    "Actors changed by one action": () => [table("MAX_ACTORS")],
    "Enemies made at once": () => [table("MOST_ENEMIES")],
    "Combatants in a rehearsed fight": () => [math("MOST_COMBATANTS")],
    "Rounds before a rehearsed fight is a stalemate": () => [math("MOST_ROUNDS")],
    "Fights in one call of `forecast`": () => [1, math("MOST_FIGHTS")],
    "Actors asked by one roll request": () => [table("MAX_ASKED")],
    "Skills offered by one request; its brackets": () => [table("MAX_CHOICES"), table("MAX_BRACKETS")],
    "Pooled successes that a verdict needs": () => [1, table("MAX_GOAL")],
    "Progress tracks in a world": () => [table("MAX_TRACKS")],
    "A track's size; its name": () => [1, table("MAX_TRACK_SIZE"), table("MAX_TRACK_NAME")],
    "Steps by hand that can be undone": () => [table("UNDOABLE_STEPS")],
    "Rolls on one card, when several attack together": () => [table("MAX_LINES")],
    "A blast's radius, in metres": () => written(read("templates/table/blast.hbs"), /m(?:in|ax)=(\d+)/g),
    "Targets of one use of an item": () => [table("MAX_LINES")],
    "An item's uses; how many one use spends": () =>
      ["charges.max", "usage.count"].flatMap((path) => bounds(Item.pdbGear, path)),
    "Points in one award": () => [table("MAX_AWARD")],
    "Credits in a purse, a price or a gift": () => [table("MAX_CREDITS")],
    "Lots given or looted at once": () => [table("MAX_GIFTS")],
    "Rows in one import or export": () => [table("MAX_IMPORT_ROWS")],
    "Megabytes of text in one import; its columns": () => [table("MAX_IMPORT_MEGABYTES"), table("MAX_IMPORT_COLUMNS")],
    "Names in one imported cell": () => [table("MAX_LISTED")],
    "Situations in one scene": () => [table("MAX_SITUATIONS")],
    "Receipts that can be undone": () => [table("LEDGER_LENGTH")],
    "Steps that an Undo can reach back over": () => [table("MOST_STEPS")],
    "Rounds that Previous Turn takes back": () => [table("ROUNDS_KEPT")],
    "One entry of a list on a sheet": () => [table("MAX_FIELD_LENGTH")],
    "A harm's or status's name, a reason, a trigger": () => [table("MAX_NAME_LENGTH")],
    "A journal roll link's command; its label": () =>
      nodes
        .filter(ts.isTaggedTemplateExpression)
        .flatMap((node) => written(node.getText(), /\[\^\\?[\]}]\]\{0,(\d+)/g)),
  },
  "Stardust RPG": {
    "Named difficulties": () => [stardust("MAX_DIFFICULTIES")],
    "Dice in one check, added dice included": () => [stardust("LIMITS").dice],
    "A stat": () => bounds(Actor.stardustCharacter, "stats.dex.value"),
    "A weapon's fixed Pool": () => bounds(Item.stardustWeapon, "fixedPool"),
    "Rerolls in one check; points in a skill or group": () => [stardust("LIMITS").rerolls],
    Effort: () => eitherWay(stardust("LIMITS").effort),
    "Target and Accuracy": () => [0, stardust("LIMITS").target],
    Silhouette: () => eitherWay(stardust("LIMITS").silhouette),
    "A modifier": () => bounds(Item.stardustTrait, "modifiers.value"),
    "A Stress or Strain cap; a status's duration": () => bounds(Actor.stardustCharacter, "stress.cap"),
    "Stress or Strain held": () => bounds(Actor.stardustCharacter, "strain.value"),
    "Strain at which Strain over time stops": () => [stardust("LIMITS").amount],
    "A budget's starting points": () => [0, stardust("MAX_STARTING_POINTS")],
    "The price of a stat, group or skill point": () => [1, stardust("MAX_POINT_COST")],
    "Targets of one attack": () => [table("MAX_LINES")],
    "Harms offered for one meter when its cap falls": () => [stardust("MOST_OFFERED")],
    "`effort` in a `/r` formula": () => [stardust("LOWEST_FACE"), stardust("HIGHEST_FACE")],
    "A harm's condition for removal": () => [stardust("MAX_NOTE_LENGTH")],
    "A weapon outcome's name; its note": () => [stardust("MAX_OUTCOME_NAME"), stardust("MAX_OUTCOME_NOTE")],
    "A skill group's name": () => written(read("templates/table/tools/world-list.hbs"), /maxlength=(\d+)/g),
    "A card's title, and its roller's name": () => [stardust("MAX_LABEL_LENGTH")],
    "A modifier's name on a card": () => [stardust("MAX_SOURCE_LENGTH")],
    "Modifiers listed on a card": () => [stardust("MAX_SOURCES")],
  },
  "PDB-6": {
    "Dice in one check": () => [pdb6("MAX_DICE")],
    "A skill's or power's value": () => bounds(Actor.pdbCharacter, "skills.combat"),
    Advantage: () => eitherWay(pdb6("MAX_ADVANTAGE")),
    Difficulty: () => [1, pdb6("MAX_DICE")],
    "Extra dice or successes": () => eitherWay(pdb6("MAX_DICE")),
    "An enemy's figures": () => bounds(Actor.pdbEnemy, "primary").slice(1),
    "Bonus actions held": () => bounds(Actor.pdbCharacter, "turn.bonus"),
    "A feat's uses": () => bounds(Item.pdbFeat, "uses.rest.max"),
    "A species' skill bonus": () => bounds(Item.pdbSpecies, "bonuses.amount"),
    "A species' discount": () => bounds(Item.pdbSpecies, "discounts.points"),
    "Free feats for new characters": () => [pdb6("MAX_GRANTS")],
    "An enemy's column shift": () => eitherWay(pdb6("MAX_SHIFT")),
    "Targets of one attack": () => [pdb6("MAX_TARGETS")],
    // Any percentage, so there is no constant to drift from.
    "A search's percentage": () => [0, 100],
    "Extra skills in a world": () => [pdb6("MAX_WORLD_SKILLS")],
    "A skill's, condition's or harm type's name": () =>
      written(read("templates/table/tools/world-list.hbs"), /maxlength=(\d+)/g),
    "The GM's conditions; harm types, removed ones included": () => [pdb6("MAX_OWN_ENTRIES")],
    "A condition's penalty": () => eitherWay(pdb6("MOST_PENALTY")),
    "An optimal range, in metres": () => bounds(Item.pdbGear, "attack.optimal.far"),
    "A `/pdb` command": () => [pdb6("MAX_COMMAND_LENGTH")],
    "A name on a card": () => [pdb6("LONGEST_LABEL")],
  },
};

const numbersIn = (text) =>
  (text.match(/−?\d+(,\d{3})*/g) ?? []).map((number) => Number(number.replace("−", "-").replaceAll(",", "")));

/** The rows below a heading of the page, each as what it limits and its numbers. */
function rowsUnder(heading) {
  const section = read("docs/limits.md").split(`## ${heading}\n`)[1].split("\n## ")[0];
  const rows = [...section.matchAll(/^\| (.+?) +\| (.+?) +\|$/gm)].slice(2);
  return Object.fromEntries(rows.map(([, what, limit]) => [what, numbersIn(limit)]));
}

describe.each(Object.entries(SOURCES))("docs/limits.md, under %s", (heading, sources) => {
  const rows = rowsUnder(heading);

  test("has no row that is not checked", () => expect(Object.keys(rows)).toEqual(Object.keys(sources)));

  test.each(Object.keys(sources))("agrees with the code: %s", (what) => expect(rows[what]).toEqual(sources[what]()));
});

test("no other page has a table of limits", () => {
  const pages = ["README.md", ...listFiles(join(ROOT, "docs"), ".md").map((page) => `docs/${page}`)];
  expect(pages.filter((page) => /\| (Limit|Most) +\|/.test(read(page)))).toEqual(["docs/limits.md"]);
});
