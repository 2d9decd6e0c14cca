import { expect, test } from "vitest";
import { openStardust } from "./table.ts";

const lastTotal = () => game.messages.contents.at(-1).rolls[0].total;
const messageCount = () => game.messages.size;

test("a player builds a character, rolls, rerolls and reloads, and all see the same card", async () => {
  const { gm, player1: kel, join } = await openStardust({ users: ["gm", "player1"] });
  await kel.open("Kel");
  await kel.edit();
  await kel.type(kel.sheet.getByRole("textbox", { name: "Intelligence" }), "5");
  await kel.type(kel.sheet.locator("[data-id=technology] input"), "2");
  await kel.sheet.locator("[data-enter=addSkill]").fill("Xenobotany");
  await kel.press(kel.sheet.locator("[data-enter=addSkill]"));
  await kel.click(kel.sheet.getByRole("button", { name: "Open: Xenobotany" }));
  await kel.click(kel.page.locator(".sd-members").getByLabel("Technology"));
  await kel.click(kel.page.locator(".application:has(.sd-members) [data-action=close]"));

  await kel.click(kel.sheet.locator("[data-roll]", { hasText: "Xenobotany" }));
  await kel.fill(kel.dialog.locator("[name='check.target']"), 4);
  expect(await kel.readout()).toEqual(["5", "4", "4", "3"]);
  expect(await kel.dialog.locator(".sp-odds-chance strong").textContent()).toBe("63.7%");
  await kel.queueDice(6, 5, 4, 2, 1, 3, 6);
  await kel.submit();
  expect(await kel.card.innerText()).toMatch(/Rerolls left: 3 of 3[^]*Failure\s+3 successes/);
  await kel.press(kel.action("reroll").first());

  await kel.reload();
  const other = await join("player2");
  for (const seat of [gm, kel, other]) {
    expect(await seat.faces()).toEqual([6, 5, 4, 3, 1]);
    expect(await seat.card.locator(".sp-earlier .sp-die").getAttribute("data-face")).toBe("2");
    expect(await seat.card.locator("[data-card-action=reroll]").count()).toBe(seat === other ? 0 : 2);
  }
  await kel.queueDice(6, 2);
  await kel.click(kel.action("rerollAll"));
  expect(await kel.card.innerText()).toMatch(/Success\s+4 successes/);
  expect(await kel.card.innerText()).not.toContain("Rerolls left");
  await other.reload();
  expect(await other.run(lastTotal)).toBe(4);
});

test("the card says why at Pool 0, X and Effort off the die", async () => {
  const { gm } = await openStardust();
  await gm.queueDice(6, 3, 5, 4);
  await gm.say("/sd 0 t1 r1");
  expect(await gm.card.innerText()).toMatch(/Failure[^]*thrown twice, and the lower face counts/);
  expect(await gm.faces()).toEqual([3, 6]);
  await gm.click(gm.action("reroll"));
  expect([await gm.faces(), await gm.run(lastTotal)]).toEqual([[4, 5], 1]);

  await gm.say("/sd x r3");
  expect(await gm.card.innerText()).toMatch(/Failure\s+The stat is X/);
  expect([await gm.faces(), await gm.run(lastTotal)]).toEqual([[], 0]);

  await gm.say("/SD t2  4 E8");
  expect(await gm.card.innerText()).toContain("Effort 8 is rolled at 6, and adds 2 dice");
  expect(await gm.faces()).toHaveLength(6);
  await gm.setting("stardust-effortOverflow", "extraTarget");
  expect(await gm.card.innerText()).toContain("Effort 6 · Target 2");
  await gm.say("/sd 4 e8 t2");
  expect(await gm.card.innerText()).toContain("Effort 6 · Target 4");
  expect(await gm.faces()).toHaveLength(4);
});

test("modifiers add up by source, and a dismissed dialog posts nothing", async () => {
  const { gm } = await openStardust();
  await gm.open("Kel");
  await gm.drop({ name: "Burly", type: "stardustTrait", system: { modifiers: [{ affects: "str", value: 1 }] } });
  const modifiers = [
    { affects: "pool", value: 1, scope: "tag", subject: "physical" },
    { affects: "effort", value: 4, scope: "situational", subject: "in vacuum" },
  ];
  await gm.drop({ name: "Exoframe", type: "stardustGear", system: { modifiers } });
  for (const dismiss of [
    () => gm.dialog.locator("[data-action=close]").click(),
    () => gm.page.keyboard.press("Escape"),
  ]) {
    await gm.click(gm.sheet.locator("[data-roll=str]"));
    await dismiss();
    await expect.poll(() => gm.dialog.count()).toBe(0);
    await gm.open("Kel");
  }
  expect(await gm.run(messageCount)).toBe(0);

  await gm.click(gm.sheet.locator("[data-roll=str]"));
  expect(await gm.read(gm.dialog.locator("summary"))).toBe("More options May also apply: Exoframe");
  await gm.unfold(gm.dialog);
  await gm.click(gm.dialog.getByLabel("in vacuum"));
  expect(await gm.dialog.innerText()).toContain("easier than Effort 6");
  await gm.click(gm.dialog.getByLabel("in vacuum"));
  await gm.fill(gm.dialog.getByLabel("Extra dice"), 95);
  expect(await gm.dialog.innerText()).toContain("at most 100 dice");
  await gm.fill(gm.dialog.getByLabel("Extra dice"), 2);
  expect(await gm.read(gm.dialog.locator(".sp-applies"))).toBe(
    "Strength 4 dice Burly +1 die Exoframe +1 die Added by hand +2 dice",
  );
  await gm.submit();
  expect(await gm.faces()).toHaveLength(8);

  await gm.shiftClick(gm.sheet.locator("[data-roll=int]"));
  expect(await gm.card.innerText()).toContain("Intelligence usually needs a fitting skill");
});

test("a check can have a partial Target and a cost, and there is a coin", async () => {
  const { player1: kel } = await openStardust({ users: ["gm", "player1"] });
  await kel.queueDice(6, 1, 1, 1, 2);
  await kel.say("/sd cha t3 p1 stress30");
  expect(await kel.card.innerText()).toMatch(/Partial success[^]*Costs 30 Stress/);
  await kel.click(kel.action("apply"));
  expect(await kel.state("Kel")).toEqual([30, 0, "minor Rattled"]);
  await kel.say("/sd coin");
  expect(await kel.card.innerText()).toContain("Tails");

  await kel.openInPlay("Kel");
  await kel.onSheet("roll", "[data-roll=dex]");
  await kel.set(kel.dialog, "check.stat", "");
  await kel.set(kel.dialog, "check.pool", "abc");
  expect(await kel.read(kel.dialog.locator(".sp-problems"))).toContain("Pool must be a number");
  await kel.submit({ "check.stat": "str" });
  expect(await kel.card.innerText(), "a box that is gone holds nothing back").toContain("Strength");
});

test("a command may name a known skill that the character lacks, and rolls its stat and group", async () => {
  const kelData = { stats: { dex: { value: 6 } }, groups: [{ id: "ranged", points: 1 }] };
  const { player1: kel } = await openStardust({ users: ["gm", "player1"], kel: kelData });
  await kel.say("/sd pistols");
  expect(await kel.card.innerText()).toMatch(/Dexterity · Pistols[^]*Rerolls left: 3 of 3/);
  await kel.say("/sd shotguns t2");
  expect(await kel.card.innerText()).toMatch(/Dexterity · Shotguns[^]*Rerolls left: 1 of 1/);
  expect(await kel.faces()).toHaveLength(6);
});
