import { expect, test } from "vitest";
import { CORES, USER_IDS } from "../harness/index.ts";
import { button, CARDS, hurtOf, openStage, press } from "./cards.ts";

const seenBy = (seat) =>
  seat.run(() => [...document.querySelectorAll(".chat-log, .sp-announcer")].map(({ innerHTML }) => innerHTML).join());

test.each(CORES)("a blind card of any kind shows its victim's owner nothing, applied or not, on v%i", async (core) => {
  const { gm, player1 } = await openStage({ core, users: ["gm", "player1"] });
  await gm.chooseMode("blind");
  // A request has its own choice of secrecy.
  for (const { name, post, victim } of CARDS.filter((card) => card.name !== "request")) {
    const id = await post(gm);
    const before = await hurtOf(gm, victim);
    const shown = await button(gm, id, "apply").evaluate((element) => ({ ...element.closest("[data-slot]").dataset }));
    await player1.sendIntent("apply", { ...shown, message: id, name: "" });
    expect(await hurtOf(gm, victim), name).toBe(before);
    await press(gm, id, "apply");
  }
  await gm.run(() => game.system.api.command("/sd coin"));
  expect(await player1.page.locator("#chat .sp-hidden").count()).toBe(CARDS.length);
  expect(await seenBy(player1)).not.toMatch(/data-(face|slot|card)|success|Pistol|Kel →|Strain|Life|wins|Heads|Tails/i);
});

test("a receipt for several does not name a hidden token to players", async () => {
  const { gm, player1 } = await openStage({ users: ["gm", "player1"] });
  await gm.run(async () => {
    await who("Guard 1").token.update({ hidden: true });
    await game.system.api.apply([who("Kel"), who("Guard 1")], { stress: 1 });
  });
  expect(await seenBy(gm)).toContain("Guard 1");
  expect(await seenBy(player1)).toContain("Kel");
  expect(await seenBy(player1)).not.toContain("Guard");
});

test("every kind of sheet shows a limited user no numbers, and lets an observer change nothing", async () => {
  const { world, gm, player2 } = await openStage({ users: ["gm", "player2"] });
  const uuids = await gm.run(async (user) => {
    const make = (kind, level) =>
      Object.keys(game.system.documentTypes[kind]).map((type) => {
        const system = kind === "Actor" ? { notes: "<p>Diary</p>", gmNotes: "<p>Is a spy</p>" } : {};
        return { name: type, type, system, ownership: { [user]: level } };
      });
    const actors = await Actor.createDocuments([...make("Actor", 1), ...make("Actor", 2)]);
    return [...actors, ...(await Item.createDocuments(make("Item", 2)))].map(({ uuid }) => uuid);
  }, USER_IDS.player2);
  await world.writes();
  for (const uuid of uuids) {
    const { type, isLimited, html } = await player2.run(async (uuid) => {
      const { sheet, type, limited } = fromUuidSync(uuid);
      await sheet.render({ force: true });
      const html = sheet.element.querySelector(".sp-sheet").innerHTML;
      // As if the page had been tampered with: the handlers have to refuse too.
      for (const control of sheet.element.querySelectorAll(
        ".sp-sheet :is(button, input, select):not([data-action=print])",
      )) {
        control.disabled = false;
        if (control.matches("button")) control.click();
        else control.dispatchEvent(new Event("change", { bubbles: true }));
      }
      await sheet.close({ animate: false });
      return { type, isLimited: limited, html };
    }, uuid);
    expect(html, type).not.toMatch(isLimited ? /Is a spy|Diary|data-roll|<input/ : /Is a spy/);
  }
  expect([await world.writes(), await player2.page.locator(".sp-panel").count()]).toEqual([[], 0]);
});
