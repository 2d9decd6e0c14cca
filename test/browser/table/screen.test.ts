import { expect, test } from "vitest";
import { openGame, PDB6, STARDUST } from "./cast.ts";

const EVERYONE = ["Ada", "Bo", "Guard 1", "Guard 2", "Guard 3"];

async function openScreen(played, users = ["gm"]) {
  const table = await openGame(played, { users });
  await table.gm.screen.toggle();
  return table;
}

/** The names of the rows whose elements change while `work` runs. */
async function redrawnBy(gm, work) {
  await gm.run(() => {
    globalThis.redrawn = new Set();
    const note = ({ target }) => redrawn.add((target.closest ? target : target.parentElement).closest("tr"));
    const watched = { subtree: true, childList: true, characterData: true, attributes: true };
    globalThis.observer = new MutationObserver((records) => records.forEach(note));
    observer.observe(document.querySelector("[data-rows]"), watched);
  });
  await gm.run(work);
  return gm.run(() => {
    observer.disconnect();
    return [...redrawn].map((row) => row?.querySelector("[data-row=find] > span").textContent ?? "the table").sort();
  });
}

test("the screen opens three ways, for GMs alone, and leaves no hook behind", async () => {
  const { gm, player1 } = await openScreen(PDB6, ["gm", "player1"]);
  const hooks = () => gm.run(() => Object.values(Hooks.events).flat().length);
  expect(await gm.screen.names()).toEqual(EVERYONE);
  const shown = async () => (await gm.screen.bar("pdb6").getByRole("button").allInnerTexts()).map((one) => one.trim());
  const first = ["Ask for a roll", "Add to fight", "Prepare", "Between fights"];
  expect(await shown()).toEqual(first);
  await gm.press(gm.screen.bar("pdb6").locator("[data-job=between]"));
  expect(await shown()).toEqual(expect.arrayContaining(["Rest", "Award points", "New track", "The party"]));
  await gm.press(gm.screen.bar("pdb6").locator("[data-job=prepare]"));
  expect(await shown()).toEqual([...first, "Enemy maker", "Adventure maker", "Customise", "Rehearse this fight"]);
  await gm.screen.toggle();
  expect(await gm.screen.window.count()).toBe(0);
  const hooksWhenClosed = await hooks();

  await gm.show("actors");
  for (const way of ["#scene-controls [data-tool=gmScreen]", "#actors [data-gm-screen]"]) {
    await gm.click(gm.page.locator(way));
    expect(await gm.screen.names()).toEqual(EVERYONE);
    await gm.screen.toggle();
    expect(await player1.page.locator(way).count()).toBe(0);
  }
  expect(await hooks()).toBe(hooksWhenClosed);
  await player1.screen.toggle();
  expect(await player1.screen.window.count()).toBe(0);
});

test("a change redraws the rows that it concerns and no others", async () => {
  const { gm } = await openScreen(PDB6);
  const wound = () => who("Guard 2").update({ "system.life.value": 1 });
  expect(await redrawnBy(gm, wound)).toEqual(["Guard 2"]);
  expect(await gm.screen.row("Guard 2").innerText()).toMatch(/Life\s+1\/2.*Crippled\s+1\s+1\/1/s);

  expect(await redrawnBy(gm, () => canvas.scene.tokens.getName("Guard 1").update({ x: 900 }))).toEqual([]);
  const armor = () => game.actors.getName("Guard").update({ "system.defense": 3 });
  expect(await redrawnBy(gm, armor)).toEqual(["Guard 1", "Guard 2", "Guard 3"]);

  await gm.screen.tick("Ada");
  await gm.screen.bar("pdb6").locator("[data-entry=roll]").selectOption("defend");
  await gm.click(gm.screen.bar("pdb6").locator("[data-bar=roll]"));
  const defend = gm.page.locator("form.sp-window", { has: gm.page.locator("[name=ally]") });
  await defend.locator("[name=kind][value=fullCover]").check();
  await gm.submit({ ally: await gm.run(() => who("Bo").uuid) }, defend);
  expect(await gm.screen.row("Bo").locator("[data-column=defense]").innerText()).toBe("2");
  expect(await redrawnBy(gm, () => who("Ada").update({ "system.guards": [] }))).toEqual(["Ada", "Bo"]);

  await gm.run(() => canvas.scene.tokens.getName("Guard 3").delete());
  expect(await gm.screen.names()).toEqual(["Ada", "Bo", "Guard 1", "Guard 2"]);
});

test("rows sort, filter and find their token, and a hidden row is left alone", async () => {
  const { world, gm } = await openScreen(STARDUST);
  await gm.screen.tick("Bo", "Guard 2");
  await gm.screen.deal("stardust", "10", "strain");
  const filter = gm.screen.window.getByRole("searchbox");
  await filter.fill("  2 GUARD");
  await gm.screen.deal("stardust", "25", "strain");
  expect(await gm.pools("strain")).toEqual({ Ada: 0, Bo: 10, "Guard 1": 0, "Guard 2": 35, "Guard 3": 0 });
  await filter.fill("minor");
  expect(await gm.screen.names()).toEqual(["Guard 2"]);
  await filter.fill("");

  const byHealth = gm.screen.window.getByRole("button", { name: "Health" });
  await gm.click(byHealth);
  expect(await gm.screen.names()).toEqual(["Guard 2", "Bo", "Ada", "Guard 1", "Guard 3"]);
  await gm.update("Ada", { "system.stress.value": 90 });
  await gm.click(byHealth);
  expect(await gm.screen.names()).toEqual(["Guard 3", "Guard 1", "Bo", "Guard 2", "Ada"]);
  await gm.click(byHealth);

  const expected = { party: ["Ada", "Bo"], hurt: ["Ada", "Bo", "Guard 2"], enemies: EVERYONE.slice(2) };
  for (const [scope, shown] of Object.entries(expected)) {
    await gm.screen.window.locator("[data-view=scope]").selectOption(scope);
    await world.settle();
    expect(await gm.screen.names(), scope).toEqual(shown);
  }
  await gm.click(gm.screen.row("Guard 3").locator("[data-row=find]"));
  expect(await gm.token("Guard 3").getAttribute("class")).toContain("controlled");
});

test("selected rows are damaged, healed, marked, rested and awarded", async () => {
  const { world, gm } = await openScreen(PDB6);
  const before = await gm.pools("life");
  await gm.screen.tick("Guard 1", "Guard 3");
  for (const typed of ["", "abc", "-2", "1.5", "10001"]) {
    await gm.screen.deal("pdb6", typed, "life");
    expect(await gm.notifications(), typed).toEqual([expect.stringMatching(/must be/)]);
  }
  await gm.screen.bar("pdb6").locator("[data-entry=amount]").fill(" +1 ");
  await gm.screen.bar("pdb6").locator("[data-bar=deal]").dblclick();
  await world.settle();
  expect(await gm.pools("life")).toEqual({ ...before, "Guard 1": 1, "Guard 3": 1 });
  await gm.screen.deal("pdb6", "1", "life", "heal");
  expect(await gm.pools("life")).toEqual(before);
  await gm.click(gm.message.getByRole("button", { name: "Undo" }));
  expect(await gm.pools("life")).toEqual({ ...before, "Guard 1": 1, "Guard 3": 1 });

  await gm.screen.bar("pdb6").locator("[data-entry=status]").selectOption("confused");
  await gm.click(gm.screen.bar("pdb6").locator("[data-bar=set]"));
  expect(await gm.screen.window.locator("[data-rows]").getByText("Confused").count()).toBe(2);

  await gm.screen.tick("Bo");
  await gm.screen.deal("pdb6", "1", "stamina");
  const openedWindow = gm.page.locator("form.sp-window");
  await gm.screen.tool("pdb6", "rest");
  await gm.submit({}, openedWindow);
  expect((await gm.pools("stamina")).Bo).toBe(1);
  await gm.screen.tool("pdb6", "award");
  await gm.submit({ points: "2", reason: "A milestone" }, openedWindow);
  const awards = await gm.run(() => ["Ada", "Bo"].map((name) => game.actors.getName(name).system.awards.length));
  expect(awards).toEqual([0, 1]);
});

test("each played game has a tab of reference tables", async () => {
  const { gm } = await openScreen(PDB6);
  await gm.click(gm.screen.window.locator("[data-screen-tab=pdb6]"));
  const enemies = gm.screen.window.getByRole("table", { name: "Enemies" });
  const life = enemies.getByRole("row", { name: /^Life/ }).getByRole("cell");
  expect(await life.allTextContents()).toEqual(["1", "2", "3", "5", "7", "10"]);

  await gm.setting("game", "stardust");
  expect(await gm.screen.window.locator("[data-screen-tab]").allTextContents()).toEqual([
    "At the table",
    "Stardust RPG rules",
  ]);
  expect(await gm.screen.row("Guard 1").isVisible()).toBe(true);
});

test("a token left selected narrows no tool, the makers stay, and a rest shows who is left out", async () => {
  const { gm } = await openGame(PDB6);
  const isResting = (name) => gm.dialog.getByRole("checkbox", { name, exact: true }).isChecked();
  await gm.run(() => void canvas.scene.tokens.getName("Guard 1").object.control());
  await gm.screen.tool("pdb6", "rest");
  expect(await gm.dialog.locator("tbody th").allInnerTexts()).toEqual([
    expect.stringContaining("Ada"),
    expect.stringContaining("Bo"),
  ]);
  expect([await isResting("Ada"), await isResting("Bo")]).toEqual([true, true]);
  await gm.key("Escape");

  await gm.screen.tick("Bo");
  await gm.screen.tool("pdb6", "rest");
  expect([await isResting("Ada"), await isResting("Bo")]).toEqual([false, true]);
  await gm.key("Escape");
  for (const name of ["Rat", "Bat"]) {
    await gm.screen.tool("pdb6", "enemies");
    await gm.submit({ name });
  }
  expect(await gm.screen.names()).toEqual(expect.arrayContaining(["Rat 1", "Bat 1"]));
});
