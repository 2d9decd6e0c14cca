import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { openTable } from "../driver/table.ts";
import { CORES } from "../harness/index.ts";
import { readFacts } from "./facts.ts";

const read = (path) => JSON.parse(readFileSync(new URL(path, import.meta.url), "utf8"));
const FIXTURES = readdirSync(import.meta.dirname).filter((name) => name.endsWith(".json"));
const versionOf = ({ Setting }) => Setting.find(({ key }) => key === "stardust-pdb6.dataVersion").value;

/** Only what the system stores: Foundry may add to the rest. */
const ours = ({ _id, system, items = [] }) => ({ _id, system, items: items.map(ours) });

test("the saved worlds hold every type of document, and unlinked tokens with data of their own", () => {
  const worlds = FIXTURES.map((name) => read(name).world);
  for (const [kind, types] of Object.entries(read("../../../dist/system.json").documentTypes)) {
    const saved = worlds.flatMap((world) => world[kind].map(({ type }) => type));
    expect(
      Object.keys(types).filter((type) => !saved.includes(type)),
      "run `npm run save-world`",
    ).toEqual([]);
  }
  for (const { Scene } of worlds) {
    expect(Scene[0].tokens.filter(({ actorLink, delta }) => !actorLink && delta.system?.ledger).length).toBeGreaterThan(
      1,
    );
  }
});

describe.each(FIXTURES)("the world saved as %s", (name) => {
  test.each(CORES)("opens whole on v%i, and play goes on", async (core) => {
    const { facts, world: saved } = read(name);
    const { world, gm } = await openTable({ core, saved, users: ["gm", "player1"] });
    // It was saved from another browser, whose tab might still be open.
    await gm.losePatience();
    expect(await gm.run(readFacts)).toEqual(facts);
    expect(await gm.page.locator("#chat .sp-card").count()).toBe(
      facts.cards.filter(([type]) => type !== "base").length,
    );

    // Until a migration is due, no stored value may be dropped or changed.
    if (versionOf(await world.dump()) === versionOf(saved)) {
      // The GM's user notes which browser leads.
      const writes = (await world.writes()).filter((write) => write !== "update User");
      expect([...writes, ...(await gm.notifications())]).toEqual([]);
      for (const kind of ["Actor", "Item", "ChatMessage"]) {
        const loaded = await gm.run((kind) => game.collections.get(kind).contents, kind);
        expect(loaded.map(ours)).toMatchObject(saved[kind].map(ours));
      }
    }

    await gm.run(async () => {
      for (const { sheet } of [...game.actors, ...game.items, ...canvas.scene.tokens.map(({ actor }) => actor)]) {
        await sheet.render({ force: true });
        await sheet.close();
      }
    });

    await gm.queueDice(6);
    await gm.page.locator("#chat .sp-card").last().locator("[data-card-action=rerollAll]").click();
    await world.settle();
    expect(await gm.run(() => game.messages.contents.at(-1).rolls[0].total)).toBe(2);

    const undone = await gm.run(async () => {
      const receipt = game.messages.contents.findLast(({ type }) => type === "receipt");
      const { actor } = canvas.scene.tokens.find(({ actor }) => actor.type === "stardustCharacter");
      const before = actor.system.stress.value;
      await game.system.api.undo(receipt);
      return before - actor.system.stress.value;
    });
    expect(undone).toBe(35);
  });
});

describe("the cards that 0.1.0 applied", () => {
  test.each(CORES)("still match their orders, and are undone and applied again, on v%i", async (core) => {
    const { world: saved } = read("0.1.0.json");
    const { gm } = await openTable({ core, saved });
    const [stardust, pdb6] = ["stardustCheck", "pdbCheck"].map((kind) =>
      saved.ChatMessage.find(({ type, system }) => type === kind && system.receipts.length > 0),
    );
    const victims = () =>
      gm.run(() => {
        const [guard, drone] = [who("Security Guard 1"), who("Scrap drone 1")];
        const harms = guard.system.harms.map(({ name }) => name);
        return [guard.system.strain.value, harms, drone.system.life.value, drone.statuses.has("dead")];
      });
    const hit = [18, ["Deep gash"], 0, true];
    expect(await victims()).toEqual(hit);

    // A card works its order out afresh. Another stamp would mean that what it applied no longer follows from it.
    for (const { _id, system } of [stardust, pdb6]) {
      const [{ id, stamp }] = system.receipts;
      const effect = gm.cardOf(_id).locator(`.sp-applied[data-slot=${id}]`);
      expect(await effect.getAttribute("data-stamp")).toBe(stamp);
      await gm.click(gm.action("undo", effect));
    }
    expect(await victims()).toEqual([0, [], 1, false]);

    for (const { _id } of [stardust, pdb6]) await gm.onCard("apply", gm.cardOf(_id));
    expect([await victims(), await gm.notifications()]).toEqual([hit, []]);
  });
});
