import { expect, test } from "vitest";
import { accessFaults, spills } from "../harness/access.ts";
import { openStardust } from "./table.ts";

async function openMaker(gm) {
  await gm.screen.tool("stardust", "enemies");
  return gm.page.locator("#sp-stardust-enemies");
}

const kitOf = (gm, name) =>
  gm.run((name) => who(name).items.map(({ name, system }) => `${name} ${system.points ?? system.quantity}`), name);

test("a role, a threat and a number give enemies who are placed, join the fight and can attack", async () => {
  const { gm } = await openStardust({ scene: true });
  const maker = await openMaker(gm);
  await gm.set(maker, "plan.role", "marksman");
  await gm.set(maker, "plan.threat", "elite");
  expect([...(await accessFaults(gm.client)), ...(await spills(gm.client))]).toEqual([]);
  await gm.submit({ count: "101" }, maker);
  expect(await maker.getByRole("alert").innerText()).toMatch(/from 1 to 100/);

  await gm.set(maker, "plan.stats.cha", "2");
  await gm.choose(maker.locator("[name='plan.weapon']"), { label: "Rocket Launcher" });
  await gm.click(maker.locator("[name=fight]"));
  await gm.submit({ count: "2" }, maker);
  const names = ["Elite Marksman 1", "Elite Marksman 2"];
  expect(await gm.run(() => game.combat.combatants.map(({ name }) => name))).toEqual(names);
  expect(await kitOf(gm, names[1])).toEqual([
    "Rocket Launcher 1",
    "Rocket 6",
    "Heavy Weapons 3",
    "Armoured Vest 1",
    "Stealth 3",
  ]);
  expect(await gm.run((name) => who(name).system.pools(), names[1])).toEqual({
    str: 4,
    dex: 6,
    int: 4,
    per: 5,
    cha: 2,
  });

  await gm.closeAll();
  await gm.open(names[0]);
  await gm.attack(6, 6, 6, 1, 1, 1);
  expect(await gm.read()).toMatch(/Rocket Launcher.*3 of 3/s);
});

test("with the samples off it uses the GM's own entries, and says what the library lacks", async () => {
  const { gm } = await openStardust();
  await gm.setting("useSamples", false);
  const maker = await openMaker(gm);
  await gm.set(maker, "plan.role", "heavy");
  expect(await gm.read(maker)).toMatch(/has no weapons.*has no armour.*has no skills/s);

  await gm.run(() =>
    Item.createDocuments([
      { name: "Klinge", type: "stardustWeapon", system: { ranged: false, effective: { near: "melee", far: "melee" } } },
      {
        name: "Geistlanze <b>",
        type: "stardustWeapon",
        system: { stat: "int", skill: "Psionik", usage: { spends: "ammunition", ammunition: "Kristall", count: 2 } },
      },
      { name: "Ringen", type: "stardustSkill", system: { stat: "str", tags: ["combat"] } },
      { name: "Heben", type: "stardustSkill", system: { stat: "str" } },
      { name: "Panzer", type: "stardustGear", system: { modifiers: [{ id: "a", affects: "strainTaken", value: -3 }] } },
    ]),
  );
  await expect.poll(() => gm.read(maker)).not.toContain("The library has no");
  await gm.submit({ name: "Adept" }, maker);
  expect(await kitOf(gm, "Adept")).toEqual(["Geistlanze <b> 1", "Kristall 12", "Psionik 1", "Panzer 1", "Heben 1"]);
  const system = (name) => gm.run((name) => who(name).system.toObject(), name);
  expect(await system("Adept")).toMatchObject({ outAt: "major", stats: { int: { value: 4 }, dex: { value: 3 } } });

  await gm.submit({ "plan.role": "brawler", "plan.threat": "veteran" }, await openMaker(gm));
  expect((await system("Veteran Brawler")).groups).toEqual([{ id: "melee", points: 2 }]);
});
