import { expect, test } from "vitest";
import { openPdb6 } from "./table.ts";

const gun = (name, blast) => ({
  name,
  type: "pdbGear",
  system: { attack: { enabled: true, ranged: true, blast, optimal: { far: 1 } } },
});

test("a blast's list follows the weapon, and remembers who was aimed at and who was spared", async () => {
  const { gm } = await openPdb6({ scene: true, items: [gun("Grenade", 2), gun("Pistol", 0)] });
  const listed = () => gm.dialog.locator(".pdb-chip strong").allInnerTexts();
  const remove = (name) => gm.click(gm.dialog.getByLabel(`Remove ${name}`));
  const choose = (name, label) => gm.set(gm.dialog, `check.${name}`, { label });
  await gm.run(async () => void (await canvas.scene.update({ "flags.stardust-pdb6.surroundings.visibility": "dark" })));
  await gm.open("Ada");
  await gm.target("Guard 1");
  await gm.begin("Grenade");
  expect(await listed()).toEqual(["Guard 1", "Bo", "Guard 2"]);
  await remove("Bo");
  await choose("weapon", "Pistol");
  expect(await listed()).toEqual(["Guard 1"]);
  expect(await gm.read(gm.dialog)).not.toContain("Blast");
  await choose("weapon", "Grenade");
  expect(await listed()).toEqual(["Guard 1", "Guard 2"]);
  expect(await gm.read(gm.dialog)).toContain("Blast 2 m");
  const outOfView = await gm.dialog.locator(".sp-roll-controls").evaluate((box) => box.scrollHeight - box.clientHeight);
  expect(outOfView).toBe(0);

  await choose("adding", "Bo");
  await remove("Guard 1");
  expect(await listed(), "the blast stays where it was aimed").toEqual(["Bo", "Guard 2"]);
  await remove("Bo");
  await remove("Guard 2");
  await choose("adding", "Guard 2");
  expect(await listed(), "an empty list is aimed anew").toEqual(["Guard 2", "Guard 1", "Guard 3"]);
});
