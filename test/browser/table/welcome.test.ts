import { expect, test } from "vitest";
import { furnish, openTable, ownedBy } from "../driver/table.ts";
import { accessFaults } from "../harness/access.ts";

const GAMES = [
  { id: "stardust", core: 13, help: "Playing Stardust RPG", other: "pdb6", named: /pdb/i, type: "pdbCharacter" },
  {
    id: "pdb6",
    core: 14,
    help: "Playing PDB-6",
    other: "stardust",
    named: /stardust|\/sd\b/i,
    type: "stardustCharacter",
  },
];

const welcome = (seat) => seat.page.locator("#chat .sp-welcome");
const guide = (seat, step) => seat.press(welcome(seat).locator(`[data-guide=${step}]`));
const titles = (seat) => seat.page.locator(".application .window-title").allInnerTexts();

/** Presses Next to the end of the running tour, and gives the steps that pointed at nothing. */
async function walkTour(seat) {
  const box = seat.page.locator(".tour");
  const [steps, lost] = [[], []];
  while (await box.count()) {
    steps.push(await box.getAttribute("data-step"));
    if (!(await seat.run(() => foundry.nue.Tour.activeTour.currentStep.selector))) lost.push(steps.at(-1));
    await seat.key("Enter");
  }
  expect(steps).toEqual(["roll", "attack", "health", "tabs", "edit", "chat"]);
  return lost;
}

async function openFromSettings(seat, app) {
  await seat.show("settings");
  await seat.press(seat.page.locator(`#settings [data-app=${app}]`));
}

/** All the words that a user can see or hover over, in the sidebar's tabs and the windows that they lead to. */
async function everythingShown(seat, id) {
  const seen = [];
  const look = async () => {
    const words = await seat.run(() => {
      const tips = [...document.querySelectorAll("[aria-label], [data-tooltip], [placeholder], select")]
        .filter((one) => one.checkVisibility() && !one.matches("[name='stardust-pdb6.game']"))
        .flatMap((one) => [
          one.ariaLabel,
          one.placeholder,
          one.dataset.tooltip && game.i18n.localize(one.dataset.tooltip),
          one.matches("select") && one.textContent,
        ]);
      // Two places must name both games: the system's title, and the setting that chooses between them.
      document.querySelector("[name='stardust-pdb6.game']")?.remove();
      return [document.body.innerText.replaceAll(game.system.title, ""), ...tips].filter(Boolean).join("\n");
    });
    seen.push(...words.split("\n"));
    await seat.closeAll();
  };
  await seat.say(id === "stardust" ? "/sd help" : "/pdb help");
  for (const tab of ["chat", "combat", "actors", "items", "compendium"]) await seat.show(tab).then(look);
  await seat.click(seat.page.locator('[data-pack$=".table-help"]')).then(look);
  for (const app of ["configure", "tours"]) await openFromSettings(seat, app).then(look);
  await seat.run(() => ["Actor", "Item"].forEach((name) => void getDocumentClass(name).createDialog())).then(look);
  if (seat.name === "gm") {
    await seat.run(() => new (game.settings.menus.get("stardust-pdb6.houseRules").type)().render().then(() => {}));
    await look();
    await seat.screen.toggle().then(look);
    for (const tab of ["actors", "items"]) {
      await seat.show(tab);
      await seat.click(seat.page.locator(`#${tab}`).getByRole("button", { name: /Import/ })).then(look);
    }
  }
  await seat.run(() => game.actors.contents[0].sheet.render({ force: true }).then(() => {}));
  await seat.onSheet("toggleEditing");
  await seat.clickUnseen(seat.sheet.locator("[data-action=browse]").first()).then(look);
  await seat.openHud(await seat.run(() => game.actors.contents[0].name)).then(look);
  await seat.closeHud();
  return [...new Set(seen)];
}

test.each(GAMES)("$id: a new player is led in, and nobody sees the other game", async (played) => {
  const { id, core, help, other, named, type } = played;
  const { world, gm, join } = await openTable({ core, newPlayers: true });
  await gm.setting("game", id);

  // With no character and no GM.
  await world.leave("gm");
  const player = await join("player1");
  expect(await accessFaults(player.client)).toEqual([]);
  await guide(player, "sheet");
  expect(await player.notifications()).toEqual([expect.stringContaining("You have no character yet")]);
  await guide(player, "help");
  expect(await titles(player)).toEqual([expect.stringContaining(help)]);
  await player.closeAll();
  await guide(player, "tour");
  expect(await walkTour(player)).toEqual(["edit"]);

  // Once, and to them alone.
  await player.reload();
  const master = await join("gm");
  expect([await welcome(player).count(), await welcome(master).count()]).toEqual([1, 0]);

  const name = await master.run(
    async ({ id, user }) => {
      const [sample] = await game.packs.get(`stardust-pdb6.${id}-characters`).getDocuments();
      const actor = await Actor.create({ ...sample.toObject(), ownership: { [user]: 3 } });
      const scene = await Scene.create({ name: "Stage", active: true });
      await scene.createEmbeddedDocuments("Token", [(await actor.getTokenDocument({ x: 300, y: 300 })).toObject()]);
      return actor.name;
    },
    { id, user: player.id },
  );
  await guide(player, "sheet");
  expect(await titles(player)).toEqual([expect.stringContaining(name)]);
  await player.click(player.sheet.locator(".sp-tabs [data-tab=notes]"));
  await openFromSettings(player, "tours");
  await player.press(player.page.locator("#tours-management [data-action=play]"));
  expect(await walkTour(player)).toEqual([]);
  await player.closeAll();

  for (const seat of [master, player]) {
    const shown = await everythingShown(seat, id);
    expect(shown).toEqual(expect.arrayContaining([help, expect.stringContaining("samples are model-written")]));
    expect(
      shown.filter((line) => named.test(line) || /Stardust (Status|Skill)$|PDB-6 (gear|enemy)$/.test(line)),
    ).toEqual([]);
  }

  await master.run(async (id) => {
    const [sample] = await game.packs.get(`stardust-pdb6.${id}-gear`).getDocuments();
    await sample.sheet.render({ force: true });
  }, id);
  expect(await master.read(master.sheet)).toContain("A model-written sample");

  await master.run((type) => Actor.create({ name: "Stranger", type }).then(() => {}), type);
  await master.open("Stranger");
  expect(await master.sheet.locator("[data-action=toggleEditing]").count()).toBe(1);
  await master.closeAll();

  await master.setting("game", "all");
  await master.show("compendium");
  expect(await master.page.locator(`[data-pack^="stardust-pdb6.${other}-"]:visible`).count()).toBeGreaterThan(5);
  await openFromSettings(master, "tours");
  await openFromSettings(master, "configure");
  const back = [`#tours-management [data-tour=${other}]`, `[data-key="stardust-pdb6.${other}-start"]`];
  for (const selector of back) expect(await master.page.locator(selector).count(), selector).toBe(1);
  expect(await master.page.locator(`#settings-config [name^="stardust-pdb6.${other}-"]`).count()).toBeGreaterThan(0);
  expect(await master.run(() => game.i18n.localize(CONFIG.Item.typeLabels.stardustStatus))).toBe("Stardust Status");
});

test.each([
  ["stardust", "stardustCharacter"],
  ["pdb6", "pdbCharacter"],
])("%s: every step of the tour points at something on a blank sheet, which is left in Edit", async (id, type) => {
  const { gm, join } = await openTable({ newPlayers: true });
  await gm.setting("game", id);
  await furnish(gm, { actors: [{ name: "Newcomer", type, ...ownedBy("player1") }] });
  const player = await join("player1");
  await guide(player, "tour");
  expect(await walkTour(player)).toEqual([]);
  expect(await player.read(player.sheet.locator("[data-action=toggleEditing]"))).toContain("Done");
  expect(await player.sheet.locator("[data-action=goToStep]").count()).toBe(4);
});
