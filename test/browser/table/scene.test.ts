import { expect, test } from "vitest";
import { feat, openPdb6 } from "../pdb6/table.ts";

const STOCKY = feat("Stocky", { skills: ["combat"], when: "In heavy gravity" });
const attack = { enabled: true, ranged: true, optimal: { far: 5 } };
const PISTOL = { name: "Pistol", type: "pdbGear", system: { attack } };
const ORBITER = {
  name: "Born in orbit",
  type: "stardustTrait",
  system: { modifiers: [{ affects: "pool", value: -1, scope: "situational", subject: "in a vacuum" }] },
};

const stored = () => game.scenes.active.flags["stardust-pdb6"].surroundings;

test("the GM sets a scene once, a player's dialog follows it and the map, and each change has its Undo", async () => {
  const { gm, player1 } = await openPdb6({ users: ["gm", "player1"], scene: true, items: [STOCKY, PISTOL] });
  const control = '[data-tool="surroundings"]';
  await gm.run(async (item) => void (await Item.create(item)), ORBITER);
  expect(await player1.page.locator(control).count()).toBe(0);
  await gm.click(gm.page.locator(control));
  expect(await gm.read(gm.dialog)).toContain("in a vacuum Born in orbit In heavy gravity Stocky");
  await gm.set(gm.dialog, "others", "Heavy gravity, vaccum", { stay: true });
  expect(await gm.read(gm.dialog)).toContain("Heavy gravity Stocky vaccum Nothing in this world names it yet");
  const ticks = () => gm.dialog.locator("[name=situations]").evaluateAll((all) => all.map(({ checked }) => checked));
  expect(await ticks()).toEqual([false, true]);
  await gm.set(gm.dialog, "others", "gravity", { stay: true });
  expect(await ticks()).toEqual([false, false]);
  await gm.submit({ others: Array.from({ length: 21 }, (_, at) => `fog ${at}`).join() });
  expect(await gm.read(gm.dialog)).toContain("A scene cannot have more than 20 situations.");
  await gm.submit({ visibility: "dark", others: "Heavy gravity, heavy-gravity," });
  const first = await gm.keepCard();
  expect(await gm.read(first)).toBe("Stage Undo Darkness Heavy gravity");
  expect(await player1.card.count()).toBe(0);

  await player1.open("Ada");
  await player1.target("Guard 1", "Guard 2", "Guard 3");
  await player1.begin("Pistol");
  expect(await player1.read(player1.dialog.locator(".sp-applies"))).toMatch(/Stocky .* Outside optimal range −1 die/);
  await player1.unfold(player1.dialog);
  const dialog = await player1.read(player1.dialog);
  expect(dialog).toContain("Guard 1 · 4 m Guard 2 · 6 m Guard 3 · 8 m Optimal range up to 5 m");
  expect(dialog).toContain("Stocky In heavy gravity scene");
  expect(dialog).toContain("Outside optimal range Guard 2 at 6 m, and 1 more scene");
  await player1.submit({ "check.ticked.sight": false });
  const modifiers = () => game.messages.contents.at(-1).system.data.modifiers.map(({ label }) => label);
  expect(await gm.run(modifiers)).toEqual(["Stocky", "Outside optimal range"]);

  await gm.screen.toggle();
  await gm.click(gm.screen.window.locator("[data-surroundings]"));
  await gm.submit({ situations: "in a vacuum" });
  await gm.closeAll();
  await gm.onCard("takeBack", first);
  expect(await gm.run(stored)).toEqual({ visibility: "clear", situations: ["in a vacuum"] });
  expect(await gm.read(first)).toContain("Undone by");
});

test("a table with no map sets its situations on the GM screen, and undoes that", async () => {
  const { gm } = await openPdb6({ items: [STOCKY] });
  const dice = async () => gm.run(async () => (await game.system.api.roll(who("Ada"), "attack")).rolls[0].faces.length);
  await gm.screen.toggle();
  await gm.click(gm.screen.window.locator("[data-surroundings]"));
  await gm.submit({ situations: "In heavy gravity" });
  await gm.closeAll();
  const card = await gm.keepCard();
  expect(await dice()).toBe(5);
  await gm.onCard("takeBack", card);
  expect(await dice()).toBe(4);
});

test("a player's drag costs once with two GMs and two tabs online, and Ctrl+Z gives it back", async () => {
  const { gm, player1, join } = await openPdb6({ users: ["gm", "gm2", "player1"], scene: true });
  await join("player1");
  await gm.setting("pdb6-countMoves", true);
  await gm.startFight("Ada", "Guard 1");
  const progress = async () => [(await gm.state("Ada")).actions, await gm.run(() => game.messages.size)];
  await gm.run(async () => void (await canvas.scene.tokens.getName("Ada").update({ x: 200, y: 300 })));
  await player1.token("Ada").hover();
  const { x, y, width } = await player1.token("Ada").boundingBox();
  const { mouse } = player1.page;
  await mouse.down();
  await mouse.move(x + width * 6.5, y + width / 2);
  await player1.step(mouse.up());
  expect(await progress()).toEqual([1, 1]);
  expect(await player1.read()).toContain("12 m so far this turn 1 action left");
  await player1.key("Control+KeyZ");
  expect(await progress()).toEqual([3, 1]);
  await player1.open("Ada");
  await player1.begin("move");
  expect(await progress()).toEqual([2, 2]);
});
