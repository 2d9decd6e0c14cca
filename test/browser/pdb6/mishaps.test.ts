// Things done late, twice or in an unusual order.
import { expect, test } from "vitest";
import { feat, openPdb6 } from "./table.ts";

test("a card from an earlier turn changes neither this turn's actions nor its Defense", async () => {
  const { gm } = await openPdb6({ ada: { skills: { agility: 3, endurance: 4 } } });
  await gm.startFight("Ada", "Guard");
  await gm.open("Ada");
  await gm.queueDice(5, 5, 1);
  await gm.begin("defend");
  await gm.submit({ kind: "skill" });
  await gm.submit();
  const old = await gm.keepCard();
  expect(await gm.state("Ada")).toMatchObject({ actions: 2, defense: 1 });
  await gm.nextTurn(2);
  await gm.roll("agility", [4, 1, 1]);
  await gm.closeAll();
  await gm.unfold(old);
  await gm.click(old.locator("[data-slot^=actions] button"));
  await gm.set(old, old.getByLabel("Extra successes"), 3);
  expect(await gm.state("Ada")).toMatchObject({ actions: 2, defense: 0 });
  expect(await gm.read(old)).toContain("That turn is over");
});

test("an ambush is sprung once, and a rest in a fight says what it ends", async () => {
  const { gm } = await openPdb6();
  await gm.startFight("Ada", "Guard");
  await gm.open("Ada");
  await gm.begin("ambush");
  await gm.submit();
  for (let dialogs = 0; dialogs < 2; dialogs++) await gm.clickUnseen(gm.sheet.locator("[data-action=spring]"));
  await gm.submit();
  expect((await gm.state("Ada")).actions).toBe(2);
  await gm.submit();
  expect(await gm.read()).toContain("That ambush is over");
  expect((await gm.state("Ada")).actions).toBe(1);
  await gm.onSheet("rest");
  expect(await gm.read(gm.dialog)).toMatch(/Actions refill.*still in a fight/);
});

test("a failed death save says that it outlasts the blow", async () => {
  const { gm } = await openPdb6({ ada: { life: { lost: 4 } } });
  await gm.setting("pdb6-deathSave", true);
  await gm.queueDice(1, 1, 1, 1);
  await gm.run(() => game.system.api.roll(who("Ada"), "deathSave"));
  expect(await gm.read()).toContain("Dead now lasts until");
});

test("a closed dialog hands the focus back, and the attack's outcome is announced", async () => {
  const { gm } = await openPdb6({ scene: true });
  await gm.open("Ada");
  await gm.target("Guard 1");
  await gm.queueDice(5, 5, 1, 1);
  await gm.press(gm.sheet.locator("[data-roll=attack]"));
  await gm.key("Enter");
  expect(await gm.page.evaluate(() => document.activeElement.dataset.roll)).toBe("attack");
  expect(await gm.page.locator(".sp-announcer").textContent()).toContain("2 successes · Guard 1: −1 Life");
});

test("revealed equipment is priced by its grade, and only the GM grants a feat free", async () => {
  const items = [feat("Wrestler", { kind: "focus", skills: ["combat"], when: "Grappling" })];
  const { gm, player1 } = await openPdb6({ users: ["gm", "player1"], items, ada: { level: "epic" } });
  await player1.open("Ada");
  expect(await player1.read(player1.sheet)).toContain("Combat (Grappling)");
  await player1.onSheet("reveal");
  await player1.submit({ choice: "feat:equipment:2" });
  expect(await gm.read()).toContain("5 points");
  expect(await player1.itemSheet.locator("[name='system.grade']").inputValue()).toBe("2");
  expect(await player1.itemSheet.getByLabel("Granted free").isDisabled()).toBe(true);
});

test("setting a condition that lost Life already gives says that it now outlasts the wound", async () => {
  const { gm } = await openPdb6({ ada: { life: { lost: 2 } } });
  await gm.screen.toggle();
  await gm.screen.tick("Ada");
  await gm.screen.bar("pdb6").locator("select:has(option[value*=crippled])").selectOption({ label: "Crippled" });
  await gm.screen.press("pdb6", "[data-bar=set]");
  expect(await gm.read()).toContain("Crippled now lasts until");
});
