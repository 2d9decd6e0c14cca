import { expect, test } from "vitest";
import { isQuick } from "../../quick.ts";
import { CORES, USER_IDS } from "../harness/index.ts";
import { openPdb6 } from "./table.ts";

test.each(isQuick ? [14] : CORES)("a new character fights three new enemies for two rounds on v%i", async (core) => {
  const cast = { actors: [], scene: { tokens: [] } };
  const { gm, player1: ada } = await openPdb6({ core, users: ["gm", "player1"], cast });
  await gm.run(async (owner) => {
    const actor = await Actor.create({ name: "Ada", type: "pdbCharacter", ownership: { [owner]: 3 } });
    await game.scenes.active.createEmbeddedDocuments("Token", [
      (await actor.getTokenDocument({ x: 0, y: 0 })).toObject(),
    ]);
  }, USER_IDS.player1);

  await ada.open("Ada");
  for (const [skill, value] of Object.entries({ combat: 4, endurance: 4, doctor: 3, reasoning: 2, agility: 3 })) {
    await ada.onSheet("buySkill", `[data-skill=${skill}][data-value="${value}"]`);
  }
  await ada.onSheet("addFeat", "[data-kind=veteran]");
  expect(await ada.read(ada.sheet.locator(".pdb-budget"))).toBe("Points earned 20 Spent 20 Left 0");
  expect(await ada.sheet.locator(".sp-warning").count()).toBe(0);
  await ada.onSheet("toggleEditing");
  expect(await ada.state("Ada")).toMatchObject({ life: 4, stamina: 4, sanity: 2, actions: 4 });

  await gm.tool("enemies");
  await gm.submit({ name: "Raider", count: 3, tier: "low" });
  await gm.closeAll();
  await gm.startFight("Ada", "Raider 1", "Raider 2", "Raider 3");

  // Round one: Ada takes cover, shoots and lies in wait.
  await ada.begin("defend");
  await ada.submit({ kind: "halfCover" });
  await ada.target("Raider 1");
  await ada.roll("combat", [4, 5, 1, 1]);
  expect(await ada.readUnfolded()).toContain("Raider 1 Physical −1 Life");
  expect(await ada.read()).not.toContain("Defense");
  await gm.onCard("apply");
  expect(await gm.state("Raider 1")).toMatchObject({ life: 1, actions: 1, icons: ["crippled"] });
  await ada.begin("ambush");
  await ada.submit({ trigger: "Raider 2 moves" });
  expect(await ada.state("Ada")).toMatchObject({ actions: 1, defense: 1 });

  await gm.nextTurn();
  await gm.open("Raider 1");
  await gm.target("Ada");
  await gm.roll("combat", [4, 5, 6], { condition: "bleeding" });
  expect(await gm.readUnfolded()).toMatch(/−1 Life 2 successes.*Crippled −1 success Ada Defense 1 Half cover \+1/);
  await ada.onCard("apply");
  expect(await ada.state("Ada")).toMatchObject({ life: 3, icons: ["bleeding"] });

  await gm.nextTurn();
  await ada.target("Raider 2");
  await ada.queueDice(6, 6, 5, 4);
  await ada.onSheet("spring");
  await ada.submit();
  await gm.onCard("apply");
  const killingBlow = await gm.keepCard();
  expect(await gm.state("Raider 2")).toMatchObject({ life: 0, actions: 0, icons: ["dead"] });
  expect(await gm.run(() => game.combat.turns.map(({ isDefeated }) => isDefeated))).toEqual([
    false,
    false,
    true,
    false,
  ]);
  expect(await ada.sheet.locator("[data-action=spring]").count()).toBe(0);
  await gm.onCard("undo", killingBlow);
  expect(await gm.state("Raider 2")).toMatchObject({ life: 2, actions: 2, icons: [] });
  expect(await gm.run(() => game.combat.turns.some(({ isDefeated }) => isDefeated))).toBe(false);
  expect(await gm.state("Raider 3")).toMatchObject({ life: 2 });

  // Round two: her cover has lapsed, she bleeds once, and then patches herself up.
  await gm.nextTurn(2);
  expect(await ada.state("Ada")).toMatchObject({ life: 3, actions: 3, defense: 0 });
  await gm.nextTurn();
  expect(await ada.state("Ada")).toMatchObject({ life: 2, icons: ["bleeding", "crippled"] });
  await ada.target("Ada");
  await ada.roll("doctor", [6, 6, 4]);
  expect(await ada.read()).toContain("+1 Life 2 successes · stops any bleeding");
  await ada.onCard("apply");
  expect(await ada.state("Ada")).toMatchObject({ life: 3, icons: [] });
  await gm.nextTurn(3);
  expect(await gm.run(() => game.combat.round)).toBe(3);
  expect(await ada.state("Ada")).toMatchObject({ life: 3, actions: 4 });
});
