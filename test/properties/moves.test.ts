// PDB-6's rollables that ask a question first, or roll nothing. `roads.test.ts` has the plain rolls.
import { expect, test } from "vitest";
import { openTable } from "../browser/driver/table.ts";

/** Runs in the page. Each move is taken back, so that every road starts alike. */
async function moveByEveryRoad() {
  const MOST_WAITS = 2000;
  const PLAY_STATE = ["guards", "ambushes", "turn", "uses", "switchedOn", "drawn"];
  const { api } = game.system;
  const packs = game.packs.filter(({ metadata }) => metadata.type === "Actor" && metadata.name.startsWith("pdb6"));
  const samples = (await Promise.all(packs.map((pack) => pack.getDocuments()))).flat();
  const actors = await Actor.createDocuments(samples.map((sample) => sample.toObject()));
  await actors[0].createEmbeddedDocuments("Item", [
    { name: "Shield", type: "pdbFeat", system: { kind: "equipment", needsActivation: true } },
    { name: "Injector", type: "pdbFeat", system: { kind: "equipment", actionPool: 3 } },
  ]);
  const scene = await Scene.create({ name: "Stage", active: true });
  for (const actor of actors)
    await scene.createEmbeddedDocuments("Token", [(await actor.getTokenDocument()).toObject()]);

  async function quiet() {
    do await scheduler.postTask(() => {});
    while (preview.activity.pending > 0);
  }

  const panel = () => document.querySelector(".application:has(.sp-panel)");
  const clearChat = () => ChatMessage.deleteDocuments(game.messages.map(({ id }) => id));
  const withoutIds = (value) => JSON.stringify(value, (key, inner) => (key === "id" ? undefined : inner));
  const playState = (actor) => Object.fromEntries(PLAY_STATE.map((key) => [key, actor.system.toObject()[key]]));

  /** What the move leaves, or null for nothing. Its windows are confirmed as they open, but for the kind of guard. */
  async function outcomeOf(actor, road, guard) {
    const before = playState(actor);
    const hasMoved = () => game.messages.size > 0 || withoutIds(playState(actor)) !== withoutIds(before);
    await road();
    for (let waits = 0; panel() || !hasMoved(); waits++) {
      if (waits > MOST_WAITS) return null;
      await quiet();
      const open = panel();
      open?.querySelector(`[name=kind][value=${guard}]`)?.click();
      await quiet();
      open?.querySelector("[type=submit]").click();
    }
    await timers.outlastImports();
    await quiet();
    const checks = game.messages.filter(({ isRoll }) => isRoll).map(({ system }) => system.toObject().data);
    const outcome = withoutIds([playState(actor), checks]);
    await clearChat();
    await actor.update({ system: before });
    await quiet();
    return outcome;
  }

  /** The HUD redraws a moment after its actor changes. */
  async function clickOnHud(id) {
    const button = () => document.querySelector(`[data-hud=roll][data-id="${id}"]`);
    while (!button()) await quiet();
    button().click();
  }

  function onSheet({ sheet }, id) {
    const [verb, item] = id.split(":");
    const action = { switch: "switchItem", draw: "drawAction" }[verb];
    return sheet.element.querySelector(item ? `[data-item-id="${item}"] [data-action=${action}]` : `[data-roll=${id}]`);
  }

  const [differences, tried] = [[], new Set()];
  CONFIG.Dice.randomUniform = () => 0.25;
  document.body.style.display = "none";
  await clearChat();
  for (const token of scene.tokens) {
    const { actor } = token;
    await actor.sheet.render({ force: true });
    await canvas.tokens.hud.bind(token.object);
    while (document.querySelector(".sp-hud")?.ariaLabel !== token.name) await quiet();
    const moves = (await api.rollables(actor)).filter(({ id }) => /^(move|defend|ambush|switch:|draw:)/.test(id));
    for (const { id, label } of moves) {
      for (const guard of id === "defend" ? ["halfCover", "skill"] : ["none"]) {
        const expected = await outcomeOf(actor, () => void api.roll(actor, id), guard);
        const isOnHud = id !== "ambush" || actor.system.skillList().some(({ bought }) => bought >= 4);
        const roads = {
          ...(isOnHud && { hud: () => clickOnHud(id) }),
          sheet: () => onSheet(actor, id).click(),
        };
        for (const [name, road] of Object.entries(roads)) {
          const got = await outcomeOf(actor, road, guard);
          if (!expected || got !== expected) differences.push({ move: `${actor.name}: ${label}`, name, got, expected });
        }
        tried.add(id.split(":")[0]);
      }
    }
    await actor.sheet.close({ animate: false });
  }
  return { differences: differences.slice(0, 3), tried: [...tried].sort() };
}

test("every PDB-6 sample moves, defends, lies in wait and works a device alike from its sheet, the HUD and a macro", async () => {
  const { gm } = await openTable({ users: ["gm"] });
  expect(await gm.run(moveByEveryRoad)).toEqual({
    differences: [],
    tried: ["ambush", "defend", "draw", "move", "switch"],
  });
});
