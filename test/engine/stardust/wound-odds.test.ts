// The table in the rulings that justifies the default effects of harms, played out on the samples.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { odds } from "../../../src/stardust/rules/odds.ts";
import { roll } from "../stage/cards.ts";
import { order } from "../stage/intents.ts";
import { sampleCalled, samplesOf } from "../stage/samples.ts";
import { createActor, done, openStage } from "../stage/world.ts";

const FIGHTERS = [
  ["Ilse Varga", "Service Pistol", "dex"],
  ["Dorrun", "Boarding Sword", "str"],
  ["Tikka", "Laser Carbine", "dex"],
  ["Meridian", "Holdout Pistol", "dex"],
  ["Dock Thug", "Combat Knife", "str"],
];

const RUNS = {
  Unhurt: [],
  "One minor": ["minor"],
  "One major": ["major"],
  "Minor, major, first Strain threshold": ["minor", "major", "threshold"],
  "Major, critical, first Strain threshold": ["major", "critical", "threshold"],
};

const percent = ({ system: { data } }, less = 0) => Math.round(100 * odds({ ...data, target: data.target - less }));

async function chances([name, weapon, stat], run) {
  const actor = await createActor(samplesOf("Actor", "stardust").find((one) => one.name === name));
  for (const tier of run) {
    const strain = Math.ceil((actor.system.strain.max * 30) / 100);
    await order(actor, "stardust.blow", tier === "threshold" ? { strain } : { harm: { tier } });
  }
  const [check, attack] = [await roll(name, stat, []), await roll(name, weapon, [])];
  await done(actor.delete());
  return `${percent(check)} / ${percent(attack, 2)} / ${percent(attack)}`;
}

test.each(Object.entries(RUNS))("the rulings give the true odds for: %s", async (label, run) => {
  await openStage();
  await done(Item.create(sampleCalled("stardust/harms", "Winded")));
  const cells = [label];
  for (const fighter of FIGHTERS) cells.push(await chances(fighter, run));
  const page = readFileSync(new URL("../../../docs/stardust-rulings.md", import.meta.url), "utf8");
  const row = page.split("\n").find((line) => line.startsWith(`| ${label} `)) ?? "";
  expect(
    row
      .split("|")
      .slice(1, -1)
      .map((cell) => cell.trim())
      .join(" | "),
  ).toBe(cells.join(" | "));
});
