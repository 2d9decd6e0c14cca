import { expect, test } from "vitest";
import { openTable } from "../driver/table.ts";
import { GAMES, openGame } from "./cast.ts";

test.each(GAMES)("focus, scroll and typing on a $id sheet survive the GM's damage", async (played) => {
  const { world, gm, player1 } = await openGame(played, { users: ["gm", "player1"] });
  const { keyboard } = player1.page;
  const hurt = () => gm.run((pool) => game.system.api.apply(who("Ada"), { [pool]: 1 }), played.pool);
  const sheet = await player1.openInPlay("Ada");
  await player1.run(() => void game.user.character.sheet.setPosition({ height: 420 }));

  await sheet.locator("[data-roll]").first().focus();
  for (let presses = 0; presses < 6; presses++) await keyboard.press("Tab");
  const place = () =>
    sheet.evaluate((element) => {
      globalThis.focused ??= document.activeElement;
      const scroll = [...element.querySelectorAll(".sp-sheet, .tab.active")].reduce(
        (sum, one) => sum + one.scrollTop,
        0,
      );
      return {
        scroll,
        isSameFocus: document.activeElement === globalThis.focused && element.contains(globalThis.focused),
      };
    });
  await sheet.locator(".sp-sheet, .tab.active").evaluateAll((panes) => panes.forEach((pane) => (pane.scrollTop = 30)));
  const before = await place();
  expect(before.scroll).toBeGreaterThan(0);
  await hurt();
  expect(await place()).toEqual({ scroll: before.scroll, isSameFocus: true });

  await sheet.locator("[data-action=toggleEditing]").click();
  await sheet.locator("input[name=name]").fill("Ada Lo");
  await hurt();
  await keyboard.type("ck");
  expect(await sheet.locator("input[name=name]").inputValue()).toBe("Ada Lock");
  await sheet.locator("input[name=name]").fill("  ");
  await keyboard.press("Tab");
  await world.settle();
  expect([await sheet.locator("input[name=name]").inputValue(), await player1.notifications()]).toEqual([
    "Ada",
    ["A name cannot be blank."],
  ]);

  await sheet.locator(".sp-tabs button").last().click();
  const editor = sheet.locator('prose-mirror[name="system.notes"]');
  await editor.hover();
  await editor.locator("button.toggle").click();
  await editor.locator("[contenteditable]").click();
  await keyboard.type("The guard ");
  await hurt();
  await keyboard.type("lied");
  await editor.locator("[data-action=save]").click();
  await world.settle();
  expect(await gm.run(() => who("Ada").system.notes)).toMatch(/The guard(\s|&nbsp;)lied/);
});

test("the create dialogs offer the types of the world's game", async () => {
  const { gm } = await openTable();
  const offered = async (kind) => {
    await gm.run((kind) => void getDocumentClass(kind).createDialog(), kind);
    const dialog = gm.page.locator("dialog.application");
    await dialog.waitFor();
    const types = await dialog
      .locator("[name=type] option")
      .evaluateAll((options) => options.map(({ value }) => value));
    await dialog.locator("[data-action=close]").click();
    await dialog.waitFor({ state: "detached" });
    return types.sort();
  };
  expect(await offered("Actor")).toEqual(["pdbCharacter", "pdbEnemy", "stardustCharacter", "stardustNpc"]);
  await gm.setting("game", "pdb6");
  expect(await offered("Actor")).toEqual(["pdbCharacter", "pdbEnemy"]);
  expect(await offered("Item")).toEqual(["pdbFeat", "pdbGear", "pdbSpecies"]);
});

test.each(GAMES)("a $id enemy renamed on its token's sheet has that name everywhere, and alone", async (played) => {
  const { gm, player1 } = await openGame(played, { users: ["gm", "player1"] });
  const sheet = await gm.openInPlay("Guard 2");
  await gm.onSheet("toggleEditing");
  expect(await sheet.locator("[name=name]").inputValue()).toBe("Guard 2");
  await gm.type(sheet.locator("[name=name]"), "Sergeant");
  await gm.onSheet("toggleEditing");
  expect(await sheet.locator("h1.sp-name").innerText()).toBe("Sergeant");
  expect(await sheet.locator(".window-title").textContent()).toContain("Sergeant");
  expect(Object.keys(await player1.pools(played.pool))).toEqual(["Ada", "Bo", "Guard 1", "Sergeant", "Guard 3"]);
  await gm.run((stat) => void game.system.api.roll(who("Sergeant"), stat), played.stat);
  expect(await player1.message.innerText()).toContain("Sergeant");

  await gm.run(() => void who("Sergeant").token.update({ name: "Captain" }));
  expect(await sheet.locator("h1.sp-name").innerText()).toBe("Captain");
});

test.each(GAMES)("a module extends a $id sheet with a part, an action and a field of its own", async (played) => {
  const addSheets = () =>
    Hooks.once("init", () => {
      const source = `<p class="mood"><button type="button" data-action="cheer">Cheer {{mood}}</button>
        <input name="flags.mine.mood" aria-label="Mood" value="{{mood}}"></p>`;
      Handlebars.registerPartial("modules/mine/mood.hbs", Handlebars.compile(source));
      const { StardustCharacterSheet, PdbCharacterSheet } = game.system.api.sheets;
      for (const [type, Base] of Object.entries({
        stardustCharacter: StardustCharacterSheet,
        pdbCharacter: PdbCharacterSheet,
      })) {
        class MoodSheet extends Base {
          static DEFAULT_OPTIONS = { actions: { cheer: () => ui.notifications.info("Cheered") } };
          static PARTS = { ...Base.PARTS, mood: { template: "modules/mine/mood.hbs" } };
          async _prepareContext(options) {
            return { ...(await super._prepareContext(options)), mood: this.document.flags.mine?.mood };
          }
          _attachPartListeners(id, element, options) {
            super._attachPartListeners(id, element, options);
            if (id === "mood") element.addEventListener("click", () => ui.notifications.info("Heard"));
          }
          async _onRender(context, options) {
            await super._onRender(context, options);
            this.element.querySelector(".mood button").addEventListener("click", () => globalThis.clicks++);
          }
        }
        foundry.applications.apps.DocumentSheetConfig.registerSheet(Actor, "mine", MoodSheet, {
          types: [type],
          makeDefault: true,
        });
      }
      globalThis.clicks = 0;
    });
  const { gm } = await openGame(played, { module: addSheets });
  await gm.openInPlay("Ada");
  await gm.type(gm.sheet.getByLabel("Mood"), "grim");
  await gm.click(gm.sheet.getByRole("button", { name: "Cheer grim" }));
  expect([(await gm.notifications()).sort(), await gm.run(() => clicks)]).toEqual([["Cheered", "Heard"], 1]);
  await gm.shiftClick(gm.sheet.locator(`[data-roll="${played.stat}"]`).first());
  expect(await gm.run(() => game.messages.filter(({ isRoll }) => isRoll).length)).toBe(1);
});

test.each(GAMES)("a $id character's sheet opens clear of the chat log on a small screen", async (played) => {
  const { gm } = await openGame(played);
  const sheet = await (await gm.openInPlay("Ada")).boundingBox();
  const chat = await gm.page.locator("#chat").boundingBox();
  expect(sheet.x).toBeGreaterThan(0);
  expect(sheet.x + sheet.width).toBeLessThanOrEqual(chat.x);
});
