// A card that the GM has corrected reads and acts as the card that would have been rolled under those figures.
import fc from "fast-check";
import { expect, test } from "vitest";
import { rounds } from "../../quick.ts";
import { feat, itemId, openPdb6, rollWith, stateOf } from "../pdb6/cast.ts";
import { apply, command, edit, effectsOf, summaryOf } from "../stage/cards.ts";
import { undo } from "../stage/intents.ts";
import { startFight } from "../stage/time.ts";
import { setRule, system, update, who } from "../stage/world.ts";

const RUNS = rounds(12);
const OTHERS = ["Bo", "Guard 1", "Guard 2"];
const GIFT = { kind: "power", value: 5, use: "heal", refund: true, sanityCost: 1, uses: { rest: { limited: true } } };

const oneOf = fc.constantFrom;
const extraSuccesses = fc.integer({ min: -3, max: 3 });
const needed = fc.integer({ min: 1, max: 7 });
const at = fc.shuffledSubarray(OTHERS);
const pool = oneOf("life", "stamina", "sanity", "actions");

/** What the GM can change, for each kind of roll. */
const FIGURES = {
  check: { extraSuccesses, needed: fc.option(needed) },
  attack: { extraSuccesses, at, pool, condition: oneOf("", "stunned", "bleeding") },
  guard: { extraSuccesses },
  heal: { extraSuccesses, at, needed },
  deathSave: { extraSuccesses, needed },
  opposed: { extraSuccesses, pool, harms: fc.boolean() },
};

// The GM may lift a critical failure, which no modifier does, so the first die succeeds.
const faces = fc
  .tuple(oneOf(4, 6), fc.array(oneOf(1, 3, 5, 6), { minLength: 4, maxLength: 4 }))
  .map((dice) => dice.flat());

async function correct(card, purpose, first, figures) {
  const correction = figures.extraSuccesses - first.extraSuccesses;
  const edits = {
    correction: purpose === "opposed" ? { side: 0, amount: correction } : correction,
    ...("needed" in figures && { needed: figures.needed }),
    ...("at" in figures && { targets: figures.at.map((name) => who(name).uuid) }),
    ...(purpose === "attack" && { harm: { pool: figures.pool, condition: figures.condition } }),
    ...(purpose === "opposed" && { stakes: figures.harms ? figures.pool : "" }),
  };
  for (const [name, input] of Object.entries(edits)) expect(await edit(card, name, input)).toBeNull();
}

async function applyAll(card) {
  while (effectsOf(card).some(({ applied }) => !applied)) expect(await apply(card)).toBeNull();
}

async function rollAndApply({ purpose, isPower, dice }, figures) {
  const skill = isPower && purpose !== "deathSave" ? `item:${itemId("Gift")}` : "endurance";
  const card = await rollWith("Ada", skill, dice, { purpose, ...figures });
  if (purpose === "opposed") {
    const check = { ...card.system.data.challenge, name: "Bo", base: 2, modifiers: [], power: null };
    await edit(card, "answer", { actor: who("Bo").uuid, check, faces: [4, 4] });
  }
  await applyAll(card);
  return card;
}

/** What the card says and has done, which is then undone. */
async function outcomeOf(card) {
  const { verdict, tags, ladder, targets = [], side, atStake } = await system().viewOf(card);
  const outcome = {
    words: [summaryOf(card), verdict, tags, ladder, side?.notes, side?.warnings, atStake],
    targets: targets.map(({ name, outcome, defense }) => [name, outcome, defense]),
    orders: effectsOf(card).map(({ actor, order }) => [actor, order]),
    actors: ["Ada", ...OTHERS].map((name) => {
      const { uses, turn } = who(name).system;
      return { ...stateOf(name), uses: uses.length, drained: turn.pending };
    }),
  };
  await undo(card);
  return outcome;
}

test.each(Object.keys(FIGURES))("a corrected %s equals one rolled so with the same dice", async (purpose) => {
  await openPdb6({ scene: true, items: [feat("Gift", GIFT)] });
  await setRule("pdb6-deathSave", true);
  await startFight("Ada");
  for (const name of OTHERS) await update(name, { "system.life.lost": 2, "system.conditions": ["bleeding"] });
  if (purpose === "deathSave") await update("Ada", { "system.life.value": 0 });

  const figures = fc.record(FIGURES[purpose]);
  const cases = fc.record({ isPower: fc.boolean(), dice: faces, first: figures, last: figures });
  for (const one of fc.sample(cases, { seed: 1, numRuns: RUNS })) {
    const card = await rollAndApply({ purpose, ...one }, one.first);
    await correct(card, purpose, one.first, one.last);
    await applyAll(card);
    const corrected = await outcomeOf(card);
    const rolled = await outcomeOf(await rollAndApply({ purpose, ...one }, one.last));
    expect(corrected, JSON.stringify(one)).toEqual(rolled);
  }
});

test("a corrected difficulty no longer says how the command's was read", async () => {
  await openPdb6();
  const card = await command("/pdb 4d6", [4, 4, 4, 1]);
  await edit(card, "needed", 3);
  expect(card.system.data).toEqual((await command("/pdb 4 d3", [4, 4, 4, 1])).system.data);
});
