import assert from "node:assert/strict";
import { inWorld } from "../stage.ts";
import { type Figure, median, Meter, short } from "./meter.ts";

const [FEW, MANY] = [100, 1000];
const MOST_GROWTH = 12;

const rowsOf = (count: number, strength: number): string =>
  [
    "Name\tStr\tSkills\tWeapons\tGear",
    ...Array.from(
      { length: count },
      (_, index) => `NPC ${index}\t${strength}\tRanged 1, Stealth 2\tService Pistol\tStim x2`,
    ),
  ].join("\n");

interface Cost {
  milliseconds: number;
  writes: number;
}

/** Of a first paste, and of the same rows again with a stat changed. */
function costsAt(count: number, rounds: number): Promise<Cost[]> {
  return inWorld({}, async (world) => {
    const meter = await Meter.on(world);
    const clear = (): Promise<void> =>
      world.gm.run(async () => void (await game.actors.documentClass.deleteDocuments([], { deleteAll: true })));
    async function paste(rows: number, strength: number): Promise<Cost> {
      let writes = 0;
      const milliseconds = await meter.milliseconds(async () => {
        writes = await world.gm.run(
          async (text: string) => {
            const before = preview.writes.length;
            await game.system.api.importText(text, { type: "stardustNpc" });
            return preview.writes.length - before;
          },
          rowsOf(rows, strength),
        );
        await world.settle();
      });
      const made = await world.gm.run(
        (value: number) => game.actors.filter((actor: PageValue) => actor.system.stats.str.value === value).length,
        strength,
      );
      assert.equal(made, rows);
      return { milliseconds, writes };
    }
    // The first paste loads code and the library, a fixed cost that would flatter the ratio.
    await paste(FEW, 3);
    const costs: Cost[][] = [[], []];
    for (let round = 0; round < rounds; round++) {
      await clear();
      await world.settle();
      for (const [index, all] of costs.entries()) all.push(await paste(count, 5 + index));
    }
    return costs.map((all) => ({
      milliseconds: median(all.map((one) => one.milliseconds)),
      writes: Math.max(...all.map((one) => one.writes)),
    }));
  });
}

export async function importing(): Promise<Figure[]> {
  const [few, many] = [await costsAt(FEW, 3), await costsAt(MANY, 1)];
  return ["importing NPCs", "pasting them again, changed"].map((what, index) => {
    const [small, large] = [few[index]?.milliseconds ?? NaN, many[index]?.milliseconds ?? NaN];
    const writes = many[index]?.writes;
    return {
      what: `${short(FEW)} → ${short(MANY)} rows: ${what}, time`,
      measured: `${short(large / small)}× (${short(small)} → ${short(large)} ms), writes: ${writes}`,
      target: `at most ${MOST_GROWTH}×, 1 write`,
      holds: large / small <= MOST_GROWTH && writes === 1,
    };
  });
}
