import assert from "node:assert/strict";
import { ROOT } from "../paths.ts";
import { inWorld } from "../stage.ts";
import { type Figure, median, Meter, short } from "./meter.ts";
import { RELEASE, serveBuild, withRelease } from "./release.ts";
import { crowd } from "./scale.ts";

const TOKENS = 1000;
const ROUNDS = 3;
const LEAST_GAIN = 10;
const MOST_WRITES = 10;

interface Cost {
  /** Until the call returns. */
  waited: number;
  /** The page's processor time, until all is drawn. */
  worked: number;
  writes: number;
}

/** An hour passes over a scene of hurt tokens, in the build in `root`. */
function costIn(root: string): Promise<Cost> {
  return inWorld({ users: [] }, async (world) => {
    await serveBuild(world, root);
    const gm = await world.join("gm");
    await crowd(world, TOKENS);
    const meter = await Meter.on(world);
    await world.writes();
    let waited = NaN;
    const worked = await meter.milliseconds(async () => {
      waited = await gm.run(async () => {
        const start = performance.now();
        await game.system.api.passTime({ hours: 1 });
        return performance.now() - start;
      });
      await world.settle();
    });
    const stresses = await gm.run(() => canvas.scene.tokens.map(({ actor }: PageValue) => actor.system.stress.value));
    assert.deepEqual(stresses, Array(TOKENS).fill(25));
    return { waited, worked, writes: (await world.writes()).length };
  });
}

export function crowdHour(): Promise<Figure[]> {
  return withRelease(async (release) => {
    const before: Cost[] = [];
    const after: Cost[] = [];
    // In turn, since a machine's speed drifts.
    for (let round = 0; round < ROUNDS; round++) {
      before.push(await costIn(release));
      after.push(await costIn(ROOT));
    }
    const what = `Pass Time for ${short(TOKENS)} hurt tokens`;
    const middle = (costs: Cost[], unit: keyof Cost): number => median(costs.map((cost) => cost[unit]));
    const gain = (unit: keyof Cost, label: string): Figure => {
      const [then, now] = [middle(before, unit), middle(after, unit)];
      return {
        what: `${what}, ${label}`,
        measured: `${short(then / now)}× faster (${short(then)} → ${short(now)} ms)`,
        target: `${LEAST_GAIN}× faster than ${RELEASE.version}`,
        holds: then / now >= LEAST_GAIN,
      };
    };
    const writes = {
      what: `${what}, writes`,
      measured: `${middle(after, "writes")} (${RELEASE.version}: ${middle(before, "writes").toLocaleString("en")})`,
      target: `at most ${MOST_WRITES}`,
      holds: middle(after, "writes") <= MOST_WRITES,
    };
    return [gain("waited", "time until it is done"), gain("worked", "processor time"), writes];
  });
}
