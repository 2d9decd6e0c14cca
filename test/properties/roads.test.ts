// The roads that need a page. `engine/properties/roads.test.ts` holds commands and requests to the same macro.
import { expect, test } from "vitest";
import { openTable } from "../browser/driver/table.ts";

/** Runs in the page. No card is posted, so nothing is spent and every road starts alike. */
async function rollByEveryRoad(gameId) {
  const MOST_WAITS = 2000;
  const { api } = game.system;
  const packs = game.packs.filter(({ metadata }) => metadata.type === "Actor" && metadata.name.startsWith(gameId));
  const samples = (await Promise.all(packs.map((pack) => pack.getDocuments()))).flat();
  const actors = await Actor.createDocuments(samples.map((sample) => sample.toObject()));
  const scene = await Scene.create({ name: "Stage", active: true });
  const tokens = await Promise.all(actors.map((actor, at) => actor.getTokenDocument({ x: at * 200, y: 100 })));
  await scene.createEmbeddedDocuments(
    "Token",
    tokens.map((token) => token.toObject()),
  );

  async function quiet() {
    do await scheduler.postTask(() => {});
    while (preview.activity.pending > 0);
  }

  let built;
  Hooks.on("preCreateChatMessage", (message) => {
    const system = message.system.toObject();
    // Each transfer has a random id.
    for (const transfer of system.transfers) delete transfer.id;
    built = JSON.stringify([message.type, system, message.rolls, message.whisper, message.speaker]);
    return false;
  });
  ui.notifications.warn = () => {};
  CONFIG.Dice.randomUniform = () => 0.25;

  async function checkBy(road) {
    built = null;
    await road();
    // A click is not awaited, and first loads the game's rolls.
    for (let waits = 0; !built && waits < MOST_WAITS; waits++) await quiet();
    return built;
  }
  const shiftClick = (button) => button.dispatchEvent(new MouseEvent("click", { bubbles: true, shiftKey: true }));
  const macro = (actor, id, options) => api.roll(actor.uuid, id, options).catch(() => {});
  async function dialog(actor, id) {
    const rolling = macro(actor, id, { dialog: true }).then(() => true);
    const confirmed = new Set();
    const buttons = () => [...document.querySelectorAll(".application .sp-panel [type=submit]")];
    // A coin has no dialog, and a medical kit first asks whom it is for.
    while (!(await Promise.race([rolling, quiet()]))) {
      const button = buttons().find((one) => !confirmed.has(one));
      if (!button) continue;
      await quiet();
      confirmed.add(button);
      button.click();
    }
  }

  const [differences, counts] = [[], { dialog: 0, sheet: 0, hud: 0 }];
  await quiet();
  document.body.style.display = "none";
  for (const token of scene.tokens) {
    const { actor } = token;
    await actor.sheet.render({ force: true });
    await canvas.tokens.hud.bind(token.object);
    while (document.querySelector(".sp-hud")?.ariaLabel !== token.name) await quiet();
    for (const { id, label } of await api.rollables(actor)) {
      // `moves.test.ts` has these.
      if (/^(move|defend|ambush|switch:|draw:)/.test(id)) continue;
      const expected = await checkBy(() => macro(actor, id));
      const onSheet = actor.sheet.element.querySelectorAll(`[data-roll="${id}"]`);
      const onHud = () => document.querySelector(`[data-hud=roll][data-id="${id}"]`);
      const skill = actor.system.skill?.(id === "heal" ? "doctor" : id);
      const isLeftOut = id === "coin" || (skill?.trainedOnly && skill.dice === 0) || actor.system.pools?.()[id] === "X";
      if (isLeftOut && onHud()) differences.push({ roll: `${actor.name}: ${label}`, name: "hud", got: "a button" });
      const roads = [
        ["dialog", () => dialog(actor, id)],
        ...(isLeftOut ? [] : [["hud", () => shiftClick(onHud())]]),
        ...[...onSheet].map((button) => ["sheet", () => shiftClick(button)]),
      ];
      for (const [name, road] of roads) {
        const got = await checkBy(road);
        counts[name]++;
        if (!expected || got !== expected) differences.push({ roll: `${actor.name}: ${label}`, name, got, expected });
      }
    }
    await actor.sheet.close({ animate: false });
  }
  return { differences: differences.slice(0, 3), counts };
}

test.each(["stardust", "pdb6"])(
  "%s: every sample rolls the same from its sheet, the HUD, the dialog and a macro",
  async (gameId) => {
    const { gm } = await openTable({ users: ["gm"] });
    const { differences, counts } = await gm.run(rollByEveryRoad, gameId);
    expect(differences).toEqual([]);
    for (const count of Object.values(counts)) expect(count).toBeGreaterThan(100);
  },
);
