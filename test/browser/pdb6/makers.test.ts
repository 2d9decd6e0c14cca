import { expect, test } from "vitest";
import { openTable } from "../driver/table.ts";
import { openGame, PDB6 } from "../table/cast.ts";

const AWKWARD_NAME = `Kel's "Big" <Gun> & [Co]`;

async function openTool(gm, tool) {
  await gm.screen.tool("pdb6", tool);
  return gm.page.locator(`#sp-pdb6-${tool}`);
}

test("the enemy maker rehearses against the party, and with no scene makes actors", async () => {
  const { gm } = await openTable();
  const maker = await openTool(gm, "enemies");
  const verdict = () => maker.locator(".sp-forecast-result:not([aria-busy]) .sp-verdict").allTextContents();
  const enemies = () => gm.run(() => game.actors.filter(({ type }) => type === "pdbEnemy"));
  await expect.poll(() => maker.innerText()).toContain("nobody on the party's side");

  await gm.run(() =>
    Actor.createDocuments(
      ["A", "B", "C", "D"].map((name) => ({
        name,
        type: "pdbCharacter",
        system: { skills: { endurance: 3, combat: 2 } },
      })),
    ),
  );
  await expect.poll(verdict).toEqual(["Trivial"]);
  await maker.locator("[name=count]").fill("6");
  await expect.poll(verdict).toEqual(["Deadly"]);

  for (const [count, reason] of [
    ["101", /from 1 to 100/],
    ["many", /must be a number/],
    ["2.5", /whole/],
  ]) {
    await gm.submit({ count }, maker);
    expect(await maker.getByRole("alert").innerText()).toMatch(reason);
  }
  expect(await enemies()).toEqual([]);

  await gm.click(maker.locator("[name=tier][value=veryHigh]"));
  expect(await maker.locator("[name='shifts.life']").count()).toBe(4);
  await gm.click(maker.getByRole("radio", { name: "Life: 10 (Epic)" }));
  await gm.click(maker.getByRole("radio", { name: "Defense: 3 (High)" }));
  await gm.click(maker.getByRole("checkbox", { name: "Agility" }));
  await gm.submit({ name: AWKWARD_NAME, count: " 3 " }, maker);
  const made = await enemies();
  expect(made.map(({ name }) => name)).toEqual([1, 2, 3].map((number) => `${AWKWARD_NAME} ${number}`));
  expect(made[2].system).toMatchObject({
    tier: "veryHigh",
    life: { size: 10 },
    stamina: { size: 7 },
    defense: 3,
    primary: 7,
    primarySkills: ["combat", "agility"],
  });
});

test("on a scene the enemy maker places numbered, independent tokens", async () => {
  const { gm } = await openGame(PDB6);
  for (const name of ["Rat", "Bat"]) await gm.submit({ name, count: "3" }, await openTool(gm, "enemies"));
  const tokens = await gm.run(() => canvas.scene.tokens.contents.slice(5));
  expect(tokens.map(({ name }) => name)).toEqual(["Rat 1", "Rat 2", "Rat 3", "Bat 1", "Bat 2", "Bat 3"]);
  expect(new Set(tokens.map(({ x, y }) => `${x} ${y}`)).size).toBe(6);
  expect([new Set(tokens.map(({ actorId }) => actorId)).size, tokens.some(({ actorLink }) => actorLink)]).toEqual([
    2,
    false,
  ]);
  expect(await gm.run(() => canvas.tokens.controlled.map(({ name }) => name))).toEqual(["Bat 1", "Bat 2", "Bat 3"]);
});

test("an adventure is rolled, rerolled by the line and saved", async () => {
  const { gm } = await openTable();
  const maker = await openTool(gm, "adventure");
  const lines = () => maker.locator(".pdb-adventure-line ul").allInnerTexts();
  await gm.run(() => void (CONFIG.Dice.randomUniform = () => 0));
  await gm.click(maker.getByRole("button", { name: "Roll all" }));
  const first = [
    "Land",
    "A city or station",
    "Recover the valuable",
    "A wicked faction",
    "People",
    "The party must stay unseen",
  ];
  expect(await lines()).toEqual(first);
  await gm.click(maker.getByRole("button", { name: "Reroll: Threat" }));
  expect(await lines()).toEqual(first.with(3, "Wildlife"));

  await gm.submit({}, maker);
  const [entry] = await gm.run(() => game.journal.contents);
  expect([entry.name, entry.ownership.default]).toEqual(["Adventure: Wildlife", 0]);
  for (const line of first.with(3, "Wildlife")) expect(entry.pages[0].text.content).toContain(line);
});

test("a search shows its true odds, and finds at or under the figure", async () => {
  const { gm } = await openTable();
  let search = await openTool(gm, "search");
  await gm.submit({ percent: "101" }, search);
  expect(await search.getByRole("alert").innerText()).toContain("from 0 to 100");
  await gm.fill(search.locator("[name=percent]"), "30%");
  expect(await search.locator("[data-chance]").allTextContents()).toEqual(["30% to find", "27.8% to find"]);
  await gm.queueDice(31, 2, 3);
  await gm.submit({ sought: AWKWARD_NAME }, search);
  expect(await gm.message.innerText()).toContain(`Search: ${AWKWARD_NAME}`);
  expect(await gm.message.innerText()).toMatch(/Not found\s+Rolled 31/);

  search = await openTool(gm, "search");
  await search.locator("[value=d6]").check();
  await gm.submit({ percent: "30", mode: "gm" }, search);
  expect(await gm.message.innerText()).toMatch(/27.8% to find\s+Found\s+Rolled 30/);
  expect(await gm.run(() => game.messages.contents.at(-1).whisper)).toContain(gm.id);
});

test("a random character takes one click, and asks before replacing a player's work", async () => {
  const { gm, player1 } = await openTable({ users: ["gm", "player1"] });
  const items = [{ name: "Gift", type: "pdbFeat", system: { kind: "power", free: true, value: 3 } }];
  await gm.run((data) => Actor.create(data), {
    name: "Ada",
    type: "pdbCharacter",
    system: { level: "high" },
    ownership: { default: 3 },
    items,
  });
  const sheet = await player1.openInPlay("Ada");
  const randomise = sheet.locator("[data-action=randomise]");
  await player1.onSheet("toggleEditing");
  const ada = () => gm.run(() => who("Ada"));
  const expectLegal = async () => {
    const { system, items } = await ada();
    // In Edit, the sheet lists every way in which a build breaks the rules, beside notes on single feats.
    expect(await sheet.locator(".pdb-budget").count()).toBe(1);
    expect(await sheet.locator(".sp-warning:not([data-item-id] *)").allTextContents()).toEqual([]);
    expect(system.level).toBe("high");
    expect(items.map(({ name }) => name)).toEqual(expect.arrayContaining(["Gift", "Veteran"]));
    expect([system.role, system.personality.motivation, system.personality.bonds[0]].every(Boolean)).toBe(true);
  };
  const confirmation = player1.page.getByRole("button", { name: "Replace them" });
  for (let click = 0; click < 2; click++) {
    await player1.click(randomise);
    expect(await confirmation.count()).toBe(0);
    await expectLegal();
  }

  await player1.update("Ada", { "system.role": "Poet", "system.life.value": 0 });
  await player1.click(randomise);
  expect((await ada()).system.role).toBe("Poet");
  await player1.click(confirmation);
  expect((await ada()).system.role).not.toBe("Poet");
  expect(await gm.run(() => [...who("Ada").statuses])).toEqual([]);
  await expectLegal();
});
