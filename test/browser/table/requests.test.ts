import { expect, test } from "vitest";
import { diceThatLandAtOnce, thrownIn3d } from "../harness/dice-so-nice.ts";
import { CORES } from "../harness/index.ts";
import { openGame, PDB6, STARDUST } from "./cast.ts";

const answerOf = (seat, name) => seat.message.locator("[data-row]", { hasText: name });
const button = (seat, name) => seat.message.getByRole("button", { name });
const tally = (seat) => seat.message.locator(".sp-tally").innerText();
const requestWindow = (gm) => gm.page.locator("#sp-request");

async function openScreen(played, options = {}) {
  const table = await openGame(played, { users: ["gm", "player1"], ...options });
  await table.gm.screen.toggle();
  return table;
}

async function ask(gm, played, who, values) {
  await gm.screen.tick(...who);
  await gm.click(gm.screen.bar(played.id).locator("[data-bar=request]"));
  await gm.submit(values, requestWindow(gm));
}

test("one card collects and tallies the answers, and applies a failure's cost", async () => {
  const { world, gm, player1 } = await openScreen(PDB6, { module: diceThatLandAtOnce });
  await gm.update("Ada", { "system.skills.reasoning": 3 });
  const values = {
    subject: "reasoning",
    "dials.needed": "3",
    "cost.kind": "sanity",
    reason: "<b>It</b> [[1d4]] stares",
  };
  await ask(gm, PDB6, ["Ada", "Bo", "Guard 1", "Guard 2"], values);
  expect(await player1.message.innerText()).toMatch(
    /Medium \(3\).*On failure: 1 Sanity.*<b>It<\/b> \[\[1d4\]\] stares/s,
  );
  expect(await player1.message.innerHTML()).not.toContain("Guard");
  expect(await player1.message.locator("[data-card-action]").count()).toBe(1);

  await player1.queueDice(6, 6, 2);
  await button(player1, "Roll for Ada").dblclick();
  await world.settle();
  expect(await answerOf(gm, "Ada").innerText()).toMatch(/3 successes.*Passed/s);
  await gm.queueDice(4, 1, 1, 1, 5);
  await gm.click(button(gm, "Roll for enemies"));
  expect(await tally(gm)).toBe("1 passed, 2 failed, 1 to roll");
  await gm.click(button(gm, "Roll for the rest"));
  expect([await tally(gm), await tally(player1)]).toEqual(["1 passed, 3 failed", "1 passed, 1 failed"]);
  expect(await thrownIn3d(player1.client)).toEqual([[6, 6, 2], [5]]);

  const before = await gm.pools("sanity");
  await gm.click(button(gm, "Apply all"));
  expect(await gm.pools("sanity")).toEqual({ ...before, Bo: 0, "Guard 1": 1, "Guard 2": 1 });

  // An easier check takes back the cost of those who now pass.
  await gm.unfold();
  await gm.set(gm.message, gm.message.getByLabel("Successes needed"), "1");
  expect(await gm.pools("sanity")).toEqual({ ...before, "Guard 2": 1 });
  await player1.reload();
  expect([await tally(player1), await gm.run(() => game.messages.size)]).toEqual(["2 passed", 1]);
});

test("a Stardust answer spends the rerolls of the skill that it is rolled with", async () => {
  const { gm, player1 } = await openScreen(STARDUST);
  await gm.run(async () => {
    const skills = ["Stealth", "Dancing"].map((name, at) => ({
      name,
      type: "stardustSkill",
      system: { points: at + 1 },
    }));
    await who("Ada").createEmbeddedDocuments("Item", skills);
    await who("Bo").update({ "system.stats.dex.unusable": true });
  });
  await ask(gm, STARDUST, [], { subject: "dex", aid: "Stealth", "dials.effort": "5", "dials.needed": "2" });
  await player1.queueDice(5, 4, 1, 1, 6);
  await player1.click(button(player1, "Roll for Ada"));
  await gm.unfold(answerOf(gm, "Ada"));
  expect(await answerOf(gm, "Ada").innerText()).toMatch(/2 successes.*Passed.*Stealth Rerolls \+1/s);

  await gm.click(button(gm, "Let Ada roll again"));
  await player1.queueDice(1, 1, 1, 1, 6, 2);
  await player1.message.getByText("Roll with…").click();
  await player1.click(button(player1, "Dancing"));
  expect(await answerOf(gm, "Ada").innerText()).toMatch(/1 success.*Failed.*Dancing Rerolls \+2/s);
  await gm.click(button(gm, "Roll for Bo"));
  expect(await gm.readUnfolded(answerOf(gm, "Bo"))).toMatch(/0 successes Failed.*X/);

  await gm.update("Ada", { "system.groups": [{ id: "ranged", points: 2 }] });
  await ask(gm, STARDUST, [], { aid: "Shotguns" });
  await player1.click(button(player1, "Roll for Ada"));
  await gm.unfold(answerOf(gm, "Ada"));
  expect(await gm.read(gm.message), "a skill that nobody has").toMatch(/Dexterity · Shotguns.*Ranged Rerolls \+2/);
});

test.each(CORES)("a hidden difficulty and a blind roll leave nothing on a player's page on v%i", async (core) => {
  const { gm, player1 } = await openScreen(PDB6, { core, module: diceThatLandAtOnce });
  const page = async () =>
    (await player1.message.innerHTML()) + (await player1.page.locator(".sp-announcer").innerText());
  for (const secrecy of ["hidden", "blind"]) {
    await ask(gm, PDB6, ["Ada"], { "dials.needed": "4", "cost.kind": "life", secrecy });
    await player1.queueDice(5);
    await player1.click(button(player1, "Roll for Ada"));
    expect(await answerOf(gm, "Ada").innerText()).toMatch(/1 success.*Failed/s);
    expect(await page()).not.toMatch(/\(4\)|fail|pass|Life|Apply/i);
    expect(/data-face|success/.test(await page()), secrecy).toBe(secrecy === "hidden");
    expect(await thrownIn3d(player1.client)).toEqual(secrecy === "hidden" ? [[5]] : []);
  }
  await gm.click(button(gm, "Show players"));
  expect(await player1.message.innerText()).toMatch(/Difficult \(4\).*1 success.*Failed/s);
});

test("an answer is cleared by the GM, and cannot be given with no GM online", async () => {
  const { world, gm, player1 } = await openScreen(PDB6);
  await ask(gm, PDB6, [], {});
  await player1.click(button(player1, "Roll for Ada"));
  expect(await tally(player1)).toContain("1 to roll");
  await gm.unfold(answerOf(gm, "Ada"));
  await gm.click(button(gm, "Let Ada roll again"));
  await world.leave("gm");
  await player1.click(button(player1, "Roll for Ada"));
  expect(await player1.notifications()).toEqual([expect.stringContaining("needs a GM online")]);
  expect(await tally(player1)).toBe("2 to roll");
});

test.each([
  { played: STARDUST, link: "/sd DEX t2 e5", odds: "40.7%", card: /Dexterity.*Effort 5, Target 2/s },
  { played: PDB6, link: "/pdb 4 d3 # Force it", odds: "35.4%", card: /4 dice.*Medium \(3\).*Force it/s },
])("the link $link asks the party whoever is selected, with each one's odds", async ({ played, link, odds, card }) => {
  const { gm } = await openGame(played);
  await gm.click(gm.token("Guard 1"));
  await gm.run((link) => ChatMessage.create({ content: `[[${link}]]` }), link);
  await gm.click(gm.message.locator("[data-pool-link=request]"));
  const chances = await requestWindow(gm).locator(".sp-request-who strong").allTextContents();
  expect(chances).toEqual([odds, odds, expect.any(String)]);
  expect(await requestWindow(gm).getByLabel("Guard 1").isChecked()).toBe(false);

  for (const name of ["Ada", "Bo"]) await gm.click(requestWindow(gm).getByRole("checkbox", { name }));
  await gm.submit({}, requestWindow(gm));
  expect(await requestWindow(gm).getByRole("alert").innerText()).toContain("Tick at least one");
  await gm.click(requestWindow(gm).getByRole("checkbox", { name: "Bo" }));
  await gm.submit({}, requestWindow(gm));
  expect(await gm.message.innerText()).toMatch(card);
});

test("a Target modifier counts whole when the GM raises the Target, and a link says what it loses", async () => {
  const { gm } = await openGame(STARDUST);
  await gm.run(
    async (modifier) => {
      await game.actors
        .getName("Ada")
        .createEmbeddedDocuments("Item", [{ name: "Lucky", type: "stardustTrait", system: { modifiers: [modifier] } }]);
      await ChatMessage.create({ content: "[[/sd str t1 p0 stress5 strain5]]" });
    },
    { affects: "target", value: -2, scope: "always" },
  );
  await gm.click(gm.message.locator("[data-pool-link=request]"));
  expect(await gm.notifications()).toEqual([
    expect.stringContaining("partial Target"),
    expect.stringContaining("Strain"),
  ]);
  await gm.submit({}, requestWindow(gm));
  await gm.queueDice(6, 1, 1, 1);
  await gm.click(button(gm, "Roll for Ada"));
  await gm.unfold();
  for (const [needed, verdict] of [
    ["3", "Passed"],
    ["4", "Failed"],
  ]) {
    await gm.set(gm.message, gm.message.getByLabel("Successes needed"), needed);
    expect(await answerOf(gm, "Ada").innerText(), needed).toContain(verdict);
  }
});
