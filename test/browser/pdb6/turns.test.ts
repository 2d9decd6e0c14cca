import { expect, test } from "vitest";
import { openPdb6 } from "./table.ts";

test("an attack with no target is aimed afterwards, at several, even once its roller is gone", async () => {
  const { gm } = await openPdb6({ scene: true });
  await gm.open("Ada");
  await gm.roll("attack", [6, 6, 4, 1]);
  expect(await gm.read()).toContain("Against Defense up to 3 −1 Life Against Defense up to 1 −2 Life");
  await gm.update("Guard 3", { "system.defense": 3 });
  await gm.run(() =>
    game.actors
      .getName("Ada")
      .delete()
      .then(() => null),
  );
  await gm.target("Guard 2", "Guard 3");
  await gm.onCard("targets");
  await gm.submit();
  await gm.onCard("apply");
  await gm.onCard("apply");
  const lives = await gm.run(() =>
    ["Guard 1", "Guard 2", "Guard 3", "Guard"].map((name) => who(name).system.life.value),
  );
  expect(lives).toEqual([5, 3, 4, 5]);
});

test("a roll's pace sets its cost in actions, and the sheet gives them back or grants more", async () => {
  const { gm } = await openPdb6();
  await gm.open("Ada");
  const left = async () => (await gm.state("Ada")).actions;
  await gm.startFight("Ada", "Guard");
  await gm.roll("agility", [4], { pace: "twoActions" });
  await gm.roll("agility", [4], { pace: "combinedFollowUp" });
  expect(await left()).toBe(1);
  await gm.roll("agility", [4], { pace: "twoActions" });
  expect(await gm.read()).toContain("Not enough actions");
  expect(await gm.read(), "the action takes no row").not.toMatch(/Spends|Undo/);
  expect(await gm.readUnfolded()).toContain("Spends 2 actions");
  await gm.onCard("undo");
  expect(await left()).toBe(1);
  await gm.click(gm.sheet.getByRole("button", { name: "Action 3" }));
  await gm.onSheet("grantAction");
  expect(await left()).toBe(4);
});

test("an ambush warns without a Proficient skill, and lapses at its owner's next turn", async () => {
  const { gm, player1 } = await openPdb6({ users: ["gm", "player1"] });
  await gm.setting("revealEnemies", true);
  await gm.startFight("Guard", "Ada");
  await gm.open("Guard");
  await gm.begin("ambush");
  expect(await gm.read(gm.dialog)).toContain("needs a Proficient skill");
  await gm.submit({ trigger: "Secret plan" });
  await player1.show("combat");
  expect(await gm.run(() => game.messages.size)).toBe(0);
  expect(await player1.page.content()).not.toContain("Secret plan");
  await gm.nextTurn();
  expect(await gm.read(gm.sheet.locator(".pdb-readied"))).toBe("Secret plan Spring");
  await gm.nextTurn();
  expect(await gm.sheet.locator(".pdb-readied").count()).toBe(0);
});
