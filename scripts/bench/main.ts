import { cpus } from "node:os";
import { closeBrowser } from "../../test/browser/harness/world.ts";
import { build } from "../build/run.ts";
import { runCommand } from "../command.ts";
import { inWorld } from "../stage.ts";
import { cards } from "./cards.ts";
import { clicks } from "./clicks.ts";
import { crowdHour } from "./crowd-hour.ts";
import { forecast } from "./forecast.ts";
import { importing } from "./importing.ts";
import { leaks } from "./leaks.ts";
import type { Figure } from "./meter.ts";
import { scale } from "./scale.ts";
import { firstCard } from "./waiting.ts";

const PARTS: Record<string, () => Promise<Figure[]>> = {
  firstCard,
  crowdHour,
  cards,
  clicks,
  leaks,
  forecast,
  importing,
  ...scale,
};

async function report(names: string[]): Promise<void> {
  const unknown = names.find((name) => !Object.hasOwn(PARTS, name));
  if (unknown) throw new Error(`There is no part "${unknown}". The parts are ${Object.keys(PARTS).join(", ")}.`);
  await build({ fast: true });
  const version = await inWorld({}, async ({ context }) => context.browser()?.version());
  console.log(`One run, in Chromium ${version} on ${cpus().length} × ${cpus()[0]?.model}.\n`);
  console.log("| What | Measured | Target | Holds |\n| --- | --- | --- | --- |");
  for (const [name, measure] of Object.entries(PARTS)) {
    if (names.length > 0 && !names.includes(name)) continue;
    // A part that cannot be measured fails the run, and the others still report.
    await runCommand(async () => {
      for (const { what, measured, target, holds } of await measure()) {
        console.log(`| ${what} | ${measured} | ${target} | ${holds ? "yes" : "**no**"} |`);
        if (!holds) process.exitCode = 1;
      }
    });
  }
}

await runCommand(() => report(process.argv.slice(2)).finally(closeBrowser));
