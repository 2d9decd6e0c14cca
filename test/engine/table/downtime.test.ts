import { expect, test } from "vitest";
import { openPdb6, stateOf as pdbStateOf } from "../pdb6/cast.ts";
import { apply, lastCard, linesOf } from "../stage/cards.ts";
import { deal, order, undo } from "../stage/intents.ts";
import { HOUR } from "../stage/time.ts";
import { done, failWrites, notices, rejoinAs, setRule, system, update, who, writes } from "../stage/world.ts";
import { effectsOn, harms, modifier, openStardust, stateOf } from "../stardust/cast.ts";

const DAY = 24 * HOUR;
const passDays = (days) => done(game.system.api.passTime({ days }));
const applySuggested = (card = lastCard()) => done(system().press(card, "applySuggested"));
const cardTypes = () => game.messages.map(({ type }) => type);

/** Each hurt's name and buttons, with a star on what is suggested. */
async function offered(card = lastCard()) {
  const { patients } = await system().viewOf(card);
  const button = ({ label, isSuggested }) => label + (isSuggested ? "*" : "");
  return patients.flatMap(({ hurts }) =>
    hurts.map(({ name, remedies }) => `${name}: ${remedies.map(button).join(", ")}`),
  );
}

const MIXED = [...harms("critical", 1), ...harms("major", 1), ...harms("minor", 1)];

test("a year is one write and one receipt, and nothing is offered when nobody is hurt", async () => {
  await openStardust({ kel: { stress: { value: 90 }, statuses: [{ name: "Wired", endsAt: 40 * DAY }] } });
  writes();
  const receipt = await passDays(365);
  expect(writes().filter((write) => write.endsWith("Actor"))).toEqual(["update Actor"]);
  expect([game.time.worldTime, cardTypes()]).toEqual([365 * DAY, ["receipt"]]);
  expect(linesOf(receipt)).toEqual(["Stress 90 → 0", "Wired ends"]);
});

test("each morning halves Stress, even in danger", async () => {
  await openStardust({ kel: { stress: { value: 90 }, danger: true } });
  await passDays(" 3 ");
  expect(stateOf("Kel")).toEqual([11, 0]);
});

test("days that cannot be passed are refused by their cause", async () => {
  await openStardust();
  for (const days of [0, 731]) await expect(passDays(days)).rejects.toThrow(/Days.*1 to 730/);
  await expect(passDays(1.5)).rejects.toThrow(/Days.*whole/);
  await expect(game.system.api.passTime({ days: 1, hours: 1 })).rejects.toThrow(/not both/);
  await rejoinAs("player1");
  await expect(passDays(1)).rejects.toThrow(/GM/);
  expect([game.time.worldTime, cardTypes()]).toEqual([0, []]);
});

test("harms are offered to the GM minor first, and the suggested ones take one write", async () => {
  await openStardust({ kel: { harms: MIXED } });
  await passDays(14);
  expect(await offered()).toEqual(["Old minor 0: Heal*", "Old major 0: Ease*, Heal", "Old critical 0: Ease, Heal"]);
  expect(await apply(lastCard(), { slot: "hurt0remedy0", from: "player1" })).toMatch(/NotYours$/);
  writes();
  await applySuggested();
  expect(writes()).toEqual(["update Actor", "update ChatMessage"]);
  expect(stateOf("Kel")).toEqual([0, 0, "critical Old critical 0", "minor Old major 0"]);
});

test("days of rest add up while a harm stays as it is, and undone days do not count", async () => {
  await openStardust({ kel: { harms: harms("major", 1) } });
  await passDays(7);
  await undo(await passDays(7));
  await passDays(6);
  expect(await offered()).toEqual(["Old major 0: Ease, Heal"]);
  await passDays(1);
  await applySuggested();
  await passDays(1);
  expect([stateOf("Kel"), await offered()]).toEqual([[0, 0, "minor Old major 0"], ["Old major 0: Heal"]]);
});

test("an eased harm's default effect follows its tier, an edited one stays, and an old card cannot ease it again", async () => {
  const edited = { id: "own", name: "Limp", tier: "critical", modifiers: [modifier("pool", -5)] };
  await openStardust({ kel: { harms: [edited] } });
  await order(who("Kel"), "stardust.blow", { harm: { tier: "critical" } });
  await passDays(1);
  const older = lastCard();
  await passDays(29);
  await applySuggested();
  expect(effectsOn("Kel")).toEqual(["pool -5", "pool -1 physical"]);
  expect(await apply(older, { slot: "hurt0remedy0" })).toMatch(/HasMoved$/);
});

test("undoing the days takes back their healing and its card, and leaves later blows", async () => {
  await openStardust({ kel: { harms: MIXED, stress: { value: 10 } } });
  const before = stateOf("Kel");
  const receipt = await passDays(60);
  await applySuggested();
  await deal(who("Kel"), { strain: 5 });
  expect(stateOf("Kel")).toEqual([0, 5]);
  await undo(receipt);
  expect([stateOf("Kel"), cardTypes()]).toEqual([before.with(1, 5), ["receipt", "receipt"]]);
  expect(notices()).toEqual([expect.stringContaining("3 healings")]);
});

test("someone whose rest could not be saved is offered nothing", async () => {
  await openStardust({ kel: { harms: MIXED } });
  failWrites("Actor", 5);
  await passDays(7);
  expect(cardTypes()).toEqual(["receipt"]);
});

test("the GM's own times decide what is suggested, or switch the card off", async () => {
  await openStardust({ kel: { harms: MIXED } });
  await setRule("healingTimes", { stardust: { isOffered: true, days: { minor: 0, critical: 2 } } });
  await passDays(5);
  expect(await offered()).toEqual(["Old minor 0: Heal", "Old major 0: Ease, Heal", "Old critical 0: Ease*, Heal"]);
  await setRule("healingTimes", { stardust: { isOffered: false, days: {} } });
  await passDays(5);
  expect(lastCard().type).toBe("receipt");
});

test("PDB-6 offers conditions, Life and Sanity, but not to the dead or for a pool that is off", async () => {
  await openPdb6({ ada: { life: { lost: 3 }, sanity: { lost: 1 }, conditions: ["insane", "bleeding"] } });
  await update("Bo", { "system.life.value": 0 });
  await passDays(4);
  expect(await offered()).toEqual(["Bleeding: Clear*", "Life: Heal 2*, Heal all", "Sanity: Heal all", "Insane: Clear"]);
  await applySuggested();
  expect(pdbStateOf("Ada")).toMatchObject({ life: 3, sanity: 2, icons: ["insane"] });
  await setRule("pdb6-trackSanity", false);
  await passDays(2);
  expect(await offered()).toEqual(["Life: Heal all*", "Insane: Clear"]);
});
