import { expect, test } from "vitest";
import { harms, openStardust } from "../browser/stardust/table.ts";
import { expectSameByAnyPath } from "./dialogs/walk.ts";

const WALKS = Number(process.env.DIALOG_WALKS ?? 12);

const MODIFIERS = [
  { id: "a", affects: "pool", value: 1, scope: "situational", subject: "in low gravity" },
  { id: "b", affects: "rerolls", value: 1, scope: "skill", subject: "Pistols" },
  { id: "c", affects: "effort", value: 1, scope: "tag", subject: "physical" },
];

const ITEMS = [
  { name: "Spacer", type: "stardustTrait", system: { modifiers: MODIFIERS } },
  { name: "First Aid", type: "stardustSkill", system: { points: 2, groups: ["science"] } },
  { name: "Knife", type: "stardustWeapon", system: { ranged: false, effective: { near: "melee", far: "melee" } } },
];

const CHECKS = ["dex", "firstAid", "Pistols", "counseling"];

test("a Stardust dialog rolls what it shows, whichever button opened it and whatever was clicked on the way", async () => {
  const { gm } = await openStardust({ users: ["gm"], scene: true, kel: { harms: harms("minor", 2) } });
  await gm.run((items) => who("Kel").createEmbeddedDocuments("Item", items), ITEMS);
  await gm.update("Guard 1", { "system.conditions": ["weakCover", "highGround"], "system.harms": harms("major", 2) });
  await gm.target("Guard 1");
  await gm.run(() => void (document.body.style.display = "none"));

  const kinds = new Set();
  for (let seed = 1; seed <= WALKS; seed++) {
    const attack = { what: seed % 2 ? "Pistol" : "Knife" };
    const check = { what: CHECKS[seed % CHECKS.length], freshFrom: "str" };
    const cards = await expectSameByAnyPath(gm.client, {
      actor: "Kel",
      ...(seed % 3 ? check : attack),
      seed,
      steps: 15,
    });
    expect(cards).toHaveLength(1);
    kinds.add(["attack", "treatment"].find((kind) => cards[0].data[kind]) ?? "check");
  }
  expect([...kinds].sort()).toEqual(["attack", "check", "treatment"]);
});
