import { expect, test } from "vitest";
import { accessFaults, spills } from "../harness/access.ts";
import { openGame, PDB6, STARDUST } from "./cast.ts";

const USERS = { users: ["gm", "player1"] };

async function openRequest(gm, played) {
  if ((await gm.screen.window.count()) === 0) await gm.screen.toggle();
  await gm.click(gm.screen.bar(played.id).locator("[data-bar=request]"));
  return gm.page.locator("#sp-request");
}

const valuesIn = (window, ...names) =>
  Promise.all(names.map((name) => window.locator(`[name="${name}"]`).inputValue()));
const chancesIn = (window) => window.locator(".sp-request-who strong").allTextContents();
const faults = async ({ client }) => [...(await accessFaults(client)), ...(await spills(client))];
const resultOn = (seat) => seat.read(seat.card.locator(".sp-result"));

test("a Stardust chance by feel follows the character, the rerolls and the skills on offer", async () => {
  const { gm, player1 } = await openGame(STARDUST, USERS);
  await gm.update("Bo", { "system.stats.str.value": 7 });
  await gm.update("Ada", { "system.groups": [{ id: "athletics", points: 1 }], "system.stats.dex.value": 9 });
  const window = await openRequest(gm, STARDUST);
  const figures = () => valuesIn(window, "dials.effort", "dials.needed");
  await gm.set(window, "aid", "Athletics");
  await gm.set(window, "level", "even");
  expect([await figures(), await chancesIn(window)]).toEqual([
    ["4", "3"],
    ["50%", "77.3%"],
  ]);
  expect(await faults(gm)).toEqual([]);

  await gm.choose(window.locator("[name=feelFor]"), { label: "Bo" });
  expect([await figures(), await chancesIn(window)]).toEqual([
    ["4", "4"],
    ["18.8%", "50%"],
  ]);
  await gm.choose(window.locator("[name=feelFor]"), { label: "Ada" });
  await gm.click(window.locator("summary").first());
  await gm.click(window.locator("[data-action=addAlternative]"));
  expect([await figures(), await chancesIn(window)]).toEqual([
    ["4", "5"],
    ["50%", "22.7%"],
  ]);

  await gm.set(window, "dials.needed", "3");
  expect([await valuesIn(window, "level"), await window.locator("[name=feelFor]").count()]).toEqual([["hard"], 0]);
  await gm.submit({}, window);
  expect(await player1.read()).toContain("Hard: Effort 4, Target 3");
});

test("a PDB-6 chance by feel keeps its Advantage, and is the difficulty that is asked for", async () => {
  const { gm } = await openGame(PDB6);
  await gm.update("Ada", { "system.skills.reasoning": 3 });
  const window = await openRequest(gm, PDB6);
  await gm.set(window, "subject", "reasoning");
  await gm.set(window, "level", "even");
  expect([await valuesIn(window, "dials.needed"), (await chancesIn(window))[0]]).toEqual([["2"], "50%"]);
  await gm.set(window, "dials.advantage", "2");
  expect(await valuesIn(window, "level", "dials.advantage", "dials.needed")).toEqual(["even", "2", "3"]);
  expect(await faults(gm)).toEqual([]);
  await gm.update("Ada", { "system.skills.reasoning": 6 });
  await gm.set(window, "level", "longShot");
  await gm.submit({}, window);
  expect(await gm.run(() => game.messages.contents.at(-1).system.data.ask.dials.needed)).toBe(7);
});

test("a check with nothing set just counts, until the GM gives it a Target", async () => {
  const { gm, player1 } = await openGame(STARDUST, USERS);
  await player1.openInPlay("Ada");
  await player1.click(player1.page.locator("[data-roll=dex]"));
  expect(await player1.read(player1.dialog.locator(".sp-odds"))).toMatch(/1 or more 93.8% 2 or more 68.8%/);
  expect(await player1.dialog.locator(".sp-odds-chance").innerText()).toBe("");
  expect(await faults(player1)).toEqual([]);
  await player1.set(player1.dialog, "check.level", "daunting");
  expect(await valuesIn(player1.dialog, "check.effort", "check.target")).toEqual(["5", "3"]);
  expect(await player1.read(player1.dialog.locator(".sp-odds-chance"))).toBe("11.1% to pass");
  await player1.queueDice(6, 1, 1, 1);
  await player1.submit({ "check.level": "count" });
  expect(await resultOn(player1)).toBe("1 success Effort 4");

  await gm.unfold();
  for (const [target, result] of [
    ["1", /^Success 1 success Effort 4 · Target 1$/i],
    ["2", /^Failure/i],
    ["", /^1 success Effort 4$/i],
  ]) {
    await gm.type(gm.card.locator("[data-part=target]"), target);
    expect(await resultOn(player1)).toMatch(result);
  }
});

test("commands name difficulties; an Effort, a treatment or the setting keeps Target 1", async () => {
  const { gm, player1 } = await openGame(STARDUST, USERS);
  const figuresOf = async (line) => {
    await player1.say(line);
    return player1.read(player1.card.locator(".sd-needed"));
  };
  for (const [line, figures] of [
    ["/sd dex", "Effort 4"],
    ["/sd 5 Just Count", "Effort 4"],
    ["/sd dex e5 count", "Effort 5"],
    ["/sd dex e5", "Effort 5 · Target 1"],
    ["/sd first aid", "Effort 4 · Target 1"],
    ["/sd Daunting first aid", "Effort 5 · Target 3"],
    ["/sd dex rifles HARD t2", "Effort 4 · Target 2"],
  ])
    expect(await figuresOf(line), line).toBe(figures);
  await player1.say("/sd hard");
  expect((await player1.notifications()).length).toBe(1);

  await gm.run(() => who("Ada").createEmbeddedDocuments("Item", [{ name: "Fair", type: "stardustSkill" }]));
  await gm.setting("stardust-justCount", false);
  expect(await figuresOf("/sd fair")).toBe("Effort 4 · Target 1");
});

test("a request just counts until something hangs on passing, and the GM can set what is needed afterwards", async () => {
  const { gm, player1 } = await openGame(STARDUST, USERS);
  const window = await openRequest(gm, STARDUST);
  expect([await valuesIn(window, "level"), await chancesIn(window)]).toEqual([["count"], ["2.0", "2.0"]]);
  await gm.set(window, "cost.kind", "stress");
  expect(await chancesIn(window)).toEqual(["93.8%", "93.8%"]);
  expect(await window.locator("[name=level] [value=count]").count()).toBe(0);
  await gm.submit({ "cost.kind": "" }, window);
  await player1.queueDice(6, 6, 1, 1);
  await player1.onCard("answer");
  expect(await player1.read()).toMatch(/Just count.*2 successes.*1 of 2 rolled/);
  expect(await gm.read()).not.toMatch(/pass|fail/i);
  await expect.poll(() => gm.page.locator(".sp-announcer").textContent()).toContain("1 of 2 rolled");
  await gm.unfold();
  await gm.set(gm.message, gm.message.getByLabel("Successes needed"), "3");
  expect(await player1.read()).toMatch(/Failed.*1 failed, 1 to roll/i);
});

test("the GM changes, adds and removes named difficulties", async () => {
  const { gm, player1 } = await openGame(STARDUST, USERS);
  await gm.step(gm.run(() => void new (game.settings.menus.get("stardust-pdb6.stardust-levels").type)().render(true)));
  const editor = gm.page.locator("#sp-stardust-difficulties");
  await gm.click(editor.locator("[data-action=toggle][data-id=easy]"));
  await gm.click(editor.locator("[data-action=add]"));
  expect(await faults(gm)).toEqual([]);
  await gm.submit({ "difficulties.5.name": "hard" }, editor);
  expect(await editor.getByRole("alert").innerText()).toContain("already a difficulty");
  await gm.submit(
    { "difficulties.5.name": "Very hard", "difficulties.5.effort": "6", "difficulties.2.target": "4" },
    editor,
  );

  for (const [line, figures] of [
    ["/sd dex very hard", "Effort 6 · Target 2"],
    ["/sd dex hard", "Effort 4 · Target 4"],
  ]) {
    await player1.say(line);
    expect(await resultOn(player1)).toContain(figures);
  }
  const options = await (await openRequest(gm, STARDUST)).locator("[name=level] > option").allTextContents();
  expect(options).toEqual(["Set by hand", "Just count", "Fair", "Hard", "Daunting", "Extreme", "Very hard"]);
});
