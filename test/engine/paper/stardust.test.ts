// What Stardust's printout says, against what the table then does.
import { expect, test } from "vitest";
import { apply, command, edit, effectsOf, queueDice, summaryOf, target } from "../stage/cards.ts";
import { order } from "../stage/intents.ts";
import { samplesIn } from "../stage/samples.ts";
import { HOUR } from "../stage/time.ts";
import { done, openStage, placeTokens, setRule, system, update, who } from "../stage/world.ts";
import { modifier, openStardust, stateOf } from "../stardust/cast.ts";
import { bringSample, numberIn, print } from "./reading.ts";

const HOUSE_RULES = { groupRerolls: "all", zeroSuccessesMiss: true, effortOverflow: "extraTarget" };
const BRACKETS = ["melee", "pointBlank", "close", "medium", "far", "horizon"];
const HURT = {
  "system.strain.value": 45,
  "system.conditions": ["prone"],
  "system.harms": [{ id: "limp", name: "Limp", modifiers: [modifier("pool", -1), modifier("target", 1)] }],
};

const figure = (weapon, label) => weapon.figures.find((one) => one.label === label);
const printedNumbers = (weapon) => ["Pool", "Rerolls", "Accuracy"].map((one) => numberIn(figure(weapon, one).value));
const effortsOf = ({ details: [line] }) => line.match(/−?\d+/g).map(numberIn);

function rowFor(weapon, successes) {
  return weapon.rows.find(([, span]) => {
    const [from, to = span.includes("or more") ? Infinity : from] = span.match(/\d+/g)?.map(Number) ?? [];
    return from <= successes && successes <= to;
  });
}

function attack(name, weapon, faces = [], choose = (_draft) => {}) {
  queueDice(faces);
  return done(system().attackWith(who(name), who(name).items.getName(weapon), choose));
}

const FIGHTERS = ["stardust/characters", "stardust/npcs"].flatMap((pack) =>
  samplesIn(pack).map(({ name }) => [name, pack]),
);

test.each(FIGHTERS)("%s, hurt and under house rules or neither, rolls what is printed", async (name, pack) => {
  await openStage();
  await done(Item.createDocuments(samplesIn("stardust/statuses")));
  const actor = await bringSample(pack, name);
  for (const isHurt of [false, true]) {
    if (isHurt) {
      await update(name, HURT);
      for (const [rule, value] of Object.entries(HOUSE_RULES)) await setRule(`stardust-${rule}`, value);
    }
    const paper = await print(name);
    for (const item of actor.items.filter(({ type }) => type === "stardustWeapon")) {
      await done(item.update({ "system.quantity": 9 }));
      const weapon = paper.entry(item.name);
      const bracket = isHurt ? 1 : 4;
      const card = await attack(name, item.name, [], ({ shots }) => (shots[0].situation.bracket = BRACKETS[bracket]));
      const { pool, rerolls, target: accuracy, effort } = card.system.data;
      expect(printedNumbers(weapon), item.name).toEqual([pool, rerolls, accuracy]);
      expect(item.system.ranged ? effortsOf(weapon)[bracket] : numberIn(figure(weapon, "Effort").value)).toBe(effort);
    }
    for (const [skill, , stat, ...printed] of paper.rows("Skills").filter(([one]) => actor.items.getName(one))) {
      const { pool, rerolls } = (await command(`/sd ${stat} ${skill}`, [], name)).system.data;
      expect(printed.slice(0, 2).map(numberIn), skill).toEqual([pool, rerolls]);
    }
  }
});

test.each([false, true])("each number of successes does what is printed (no successes miss: %s)", async (misses) => {
  await openStardust({ scene: true });
  await setRule("stardust-zeroSuccessesMiss", misses);
  const outcomes = {
    criticalMiss: { stress: 1, note: "It jams" },
    miss: { stress: 2, note: "They duck" },
    graze: { strainStat: "str", note: "A near thing" },
    hit: { condition: "prone", note: "Knocked back" },
    criticalHit: { lethal: true, note: "It is over" },
  };
  const seen = new Set();
  target("Guard 1");
  for (const accuracy of [2, 5]) {
    const pistol = who("Kel").items.getName("Pistol");
    await done(pistol.update({ system: { accuracy, fixedPool: 11, outcomes } }));
    const weapon = (await print("Kel")).entry("Pistol");
    expect(figure(weapon, "Pool")).toMatchObject({ value: "11", note: "Fixed Pool" });
    for (let successes = 0; successes <= 11; successes++) {
      const faces = Array.from({ length: 11 }, (_, die) => (die < successes ? 6 : 1));
      const card = await attack("Kel", "Pistol", faces);
      const [quality, , text] = rowFor(weapon, successes);
      expect(summaryOf(card)).toContain(`: ${quality},`);
      const { stress, strain, harm, condition } = effectsOf(card)[0].order.input;
      const amount = (meter) => Number(new RegExp(`(\\d+) ${meter}`).exec(text)?.[1] ?? 0);
      expect([amount("Stress"), amount("Strain")]).toEqual([stress, strain]);
      expect(/([\w ]+) \((\w+), Physical\)/.exec(text)?.slice(1).join().trim().toLowerCase()).toBe(
        harm ? `${harm.name},${harm.tier}`.toLowerCase() : undefined,
      );
      expect([text.includes("Prone"), text.includes("Kills outright")]).toEqual([!!condition, !!harm?.lethal]);
      seen.add(text.split(" · ").at(-1));
    }
  }
  expect([...seen].sort()).toEqual(
    Object.values(outcomes)
      .map(({ note }) => note)
      .sort(),
  );
});

test("the scene and the user's targets leave no mark, and a stowed weapon keeps its figures", async () => {
  const keen = { id: "keen", name: "Keen", modifiers: [modifier("pool", 2, "situational", "in vacuum")] };
  await openStardust({ scene: true, kel: { statuses: [keen] }, guard: { conditions: ["strongCover"] } });
  const before = await print("Kel");
  await done(
    game.scenes.active.setFlag(game.system.id, "surroundings", { visibility: "dark", situations: ["in vacuum"] }),
  );
  target("Guard 1");
  expect((await attack("Kel", "Pistol")).system.data).toMatchObject({ pool: 6, effort: 7 });
  expect((await print("Kel")).text).toBe(before.text);
  await done(who("Kel").items.getName("Pistol").update({ "system.equipped": false }));
  const stowed = (await print("Kel")).entry("Pistol");
  expect([before.entry("Pistol").facts[0], stowed.facts[0]]).toEqual(["Worn or at hand", "Stowed"]);
  expect(printedNumbers(stowed)).toEqual([4, 2, 3]);
});

test("a weapon that the table would refuse says why, and an X stat can only miss", async () => {
  await openStardust({ kel: { stats: { dex: { unusable: true } } } });
  const weapon = (await print("Kel")).entry("Pistol");
  expect([figure(weapon, "Pool").value, ...weapon.rows.map(([, span]) => span)]).toEqual([
    "X",
    "–",
    "0",
    "–",
    "–",
    "–",
  ]);
  await done(who("Kel").items.getName("Pistol").update({ "system.outcomes.hit.status": "Hexed" }));
  expect((await print("Kel")).entry("Pistol").details).toEqual([expect.stringContaining("Hexed")]);
});

test("a weapon's harm is printed with its effects and its removal, unless the GM keeps it from players", async () => {
  await openStardust();
  const data = { tier: "major", removal: "Surgery", modifiers: [modifier("dex", -2)] };
  const harm = await done(Item.create({ name: "Bullet wound", type: "stardustHarm", system: data }));
  const told = "Dexterity −2 · Goes away: Surgery";
  expect((await print("Kel")).text).toContain(told);
  await done(harm.setFlag(game.system.id, "secret", true));
  expect((await print("Kel")).text).not.toContain("Surgery");
  expect((await print("Guard", { isForGm: true })).text).toContain(told);
});

test.each([
  ["effortOverflow", "extraTarget", "6 dice that need a 6", "add 1 to the Target"],
  ["repeatRerolls", false, "even one already rerolled", "no die more than once"],
  ["groupRerolls", "all", "the best of its groups", "all of its groups"],
  ["thresholdHarms", false, "take its harm", "the GM decides whether"],
  ["harmDefaults", false, "Usual effects of a harm", "Shaken: –"],
])("the rules page follows the house rule %s", async (rule, value, usual, other) => {
  await openStardust();
  const says = async () => {
    const { rules } = await print("Kel");
    return [rules.includes(usual), rules.includes(other)];
  };
  expect(await says()).toEqual([true, false]);
  await setRule(`stardust-${rule}`, value);
  expect(await says()).toEqual([false, true]);
});

// Each figure here was worked out from the two printouts alone.
test("a fight on paper ends as it does at the table", async () => {
  await openStage();
  await done(Item.createDocuments(samplesIn("stardust/harms")));
  await bringSample("stardust/characters", "Dorrun");
  await bringSample("stardust/npcs", "Mercenary");
  await placeTokens(["Dorrun", 100, 100], ["Mercenary", 600, 100]);
  const mercenary = game.scenes.active.tokens.contents[1].name;
  const tiers = () => who("Dorrun").system.harms.map(({ tier }) => tier);
  async function shoot(from, weapon, faces, [pool, effort, quality], rerolled = []) {
    target(from === "Dorrun" ? mercenary : "Dorrun");
    const card = await attack(from, weapon, faces);
    for (const [index, face] of rerolled) await edit(card, "reroll", [{ index, faces: [face] }]);
    expect(card.system.data).toMatchObject({ pool, effort });
    expect(summaryOf(card)).toContain(`: ${quality},`);
    if (effectsOf(card).some(({ applied }) => !applied)) await apply(card);
  }
  const rifle = (faces = [5, 4, 4, 4, 4], rerolled = []) =>
    shoot(mercenary, "Service Rifle", faces, [5, 2, "Hit"], rerolled);
  expect(who("Dorrun").system.initiativeFormula()).toBe("(@dex)d6effort4");

  await rifle([6, 2, 2, 1, 3], [[3, 6]]);
  expect(stateOf("Dorrun")).toEqual([5, 16, "major Rifle wound"]);
  await update(mercenary, { "system.conditions": ["strongCover"] });
  await shoot("Dorrun", "Shotgun", [4, 2, 3, 5], [4, 6, "Miss"]);
  await shoot(mercenary, "Fragmentation Grenade", [4, 4, 4, 5, 3], [5, 2, "Hit"]);
  await rifle();
  expect([...stateOf("Dorrun").slice(0, 2), ...tiers()]).toEqual([20, 43, "major", "major", "major", "minor"]);

  // Prone, past a threshold, and three dice down. The armour stops all of the graze.
  await update(mercenary, { "system.conditions": [] });
  await shoot("Dorrun", "Shotgun", [4, 4], [2, 4, "Graze"]);
  expect(stateOf(mercenary)).toEqual([0, 0]);

  // The major track is full, and the harm that moves up leaves Pool 0.
  await rifle();
  await shoot("Dorrun", "Shotgun", [6, 4], [0, 4, "Miss"]);
  await rifle();
  expect(stateOf("Dorrun").slice(0, 2)).toEqual([30, 75]);
  expect(tiers().slice(4)).toEqual(["critical", "critical", "minor"]);

  await order(who("Dorrun"), "stardust.spendTime", { from: 0, to: 2 * HOUR, activity: "resting" });
  expect(stateOf("Dorrun").slice(0, 2)).toEqual([22, 71]);

  // The wound takes the last critical slot, and Strain's second threshold finds none.
  await rifle();
  expect([...stateOf("Dorrun").slice(0, 2), ...tiers().slice(7)]).toEqual([27, 87, "critical", "minor"]);
  expect(who("Dorrun").system.conditions).toEqual(["prone", "dead"]);
});
