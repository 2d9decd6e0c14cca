import { expect, test } from "vitest";
import { openPdb6 } from "../pdb6/cast.ts";
import { linesOf } from "../stage/cards.ts";
import { deal } from "../stage/intents.ts";
import { done, update, who } from "../stage/world.ts";
import { openStardust } from "../stardust/cast.ts";

const MOST_STRAIN = 1_000_000_000;
const OVERRIDE = 5;

const override = (name, key, value) =>
  done(
    who(name).createEmbeddedDocuments("ActiveEffect", [
      { name: "Huge", changes: [{ key, mode: OVERRIDE, value: `${value}` }] },
    ]),
  );

test("a blow lands on someone whose Strain was written as astronomically large", async () => {
  await openStardust();
  await update("Kel", { "system.strain.value": 1e18 });
  await deal(who("Kel"), { strain: 100 });
  expect(who("Kel").system.strain.value).toBe(MOST_STRAIN);
  await deal(who("Kel"), { strain: -100 });
  expect(who("Kel").system.strain.value).toBe(MOST_STRAIN - 100);
});

test("a blow stops at the most Strain that can be stored", async () => {
  await openStardust({ kel: { strain: { value: MOST_STRAIN - 5 } } });
  const [line] = linesOf(await deal(who("Kel"), { strain: 100 }));
  expect(line.match(/\d+/g).map(Number)).toEqual([MOST_STRAIN - 5, MOST_STRAIN]);
});

test.each(["strain.value", "strain.cap", "stress.value", "stress.cap"])(
  "a blow lands under an Active Effect that makes %s astronomically large",
  async (path) => {
    await openStardust();
    await override("Kel", `system.${path}`, 1e18);
    await deal(who("Kel"), { strain: 10 });
    expect(who("Kel").toObject().system.strain.value).toBe(10);
  },
);

test("bonus actions are bounded, whether a macro or an Active Effect sets them", async () => {
  await openPdb6();
  await update("Ada", { "system.turn.bonus": 100_000 });
  await override("Bo", "system.turn.bonus", 100_000);
  expect(["Ada", "Bo"].map((name) => who(name).system.overview().actions.total)).toEqual([1003, 1003]);
});
