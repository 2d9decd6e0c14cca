import assert from "node:assert/strict";
import type { World } from "../../test/browser/harness/world.ts";
import { closeWindows, importEncounter, inWorld, openScreen } from "../stage.ts";
import { FIGHTS, tenDiceAttack } from "./cards.ts";
import { type Figure, median, Meter, short } from "./meter.ts";

interface Scenario {
  what: string;
  size: number;
  rounds: number;
  /** Fills the world, and returns what is measured. The memory counted is what that leaves alive. */
  prepare(world: World, size: number): Promise<() => Promise<void>>;
}

const MOST_GROWTH = 12;

async function expectCount(world: World, selector: string, size: number): Promise<void> {
  const found = await world.gm.page.evaluate((css) => document.querySelectorAll(css).length, selector);
  assert(found >= size, `Expected ${size} of ${selector}, and found ${found}.`);
}

/** Unlinked guards, each stressed enough to recover in every round. */
export async function crowd(world: World, size: number): Promise<void> {
  await importEncounter(world, "stardust");
  await world.gm.run(async (count: number) => {
    const guard = game.actors.getName("Security Guard");
    await guard.update({ "system.stress.value": 29 });
    await game.actors.documentClass.deleteDocuments(
      game.actors.filter((actor: PageValue) => actor !== guard).map(({ id }: PageValue) => id),
    );
    const token = (await guard.getTokenDocument()).toObject();
    const tokens = Array.from({ length: count }, (_, index) => {
      return { ...token, name: `Guard ${index + 1}`, x: (index % 40) * 100, y: Math.floor(index / 40) * 100 };
    });
    await (await getDocumentClass("Scene").create({ name: "Crowd", tokens })).activate();
  }, size);
  // The preview's board is page elements, all repainted when one changes. That cost is not the system's.
  await world.gm.page.addStyleTag({ content: "#stage { display: none }" });
  await world.settle();
}

const screen: Scenario = {
  what: "tokens: opening the GM screen",
  size: 100,
  rounds: 3,
  async prepare(world, size) {
    await crowd(world, size);
    return async () => {
      await openScreen(world);
      await expectCount(world, "#sp-screen [data-uuid]", size);
    };
  },
};

const passTime: Scenario = {
  what: "tokens: Pass Time for all, from the GM screen",
  size: 100,
  rounds: 1,
  async prepare(world, size) {
    await crowd(world, size);
    const press = async (selector: string): Promise<void> => {
      await world.gm.page.evaluate((css) => document.querySelector<HTMLElement>(css)?.click(), selector);
      await world.settle();
    };
    const stress = (): Promise<number> =>
      world.gm.run(() => canvas.scene.tokens.contents.at(-1).actor.system.stress.value);
    return async () => {
      const before = await stress();
      await openScreen(world);
      await press("#sp-screen [data-select=all]");
      await press("#sp-screen [data-tool=passTime]");
      await world.gm.run(async () => {
        const clockMoved = new Promise((resolve, reject) => {
          Hooks.once("updateWorldTime", resolve);
          setTimeout(() => reject(new Error("Pass Time did not finish in five minutes.")), 300_000);
        });
        document.querySelector<HTMLElement>("#sp-stardust-pass-time [type=submit]")?.click();
        await clockMoved;
      });
      await world.settle();
      assert.equal(await stress(), before - 4);
    };
  },
};

const log: Scenario = {
  what: "cards: loading and drawing them",
  size: 200,
  rounds: 3,
  async prepare(world, size) {
    const id = await tenDiceAttack(world, FIGHTS[0]);
    const draw = async ({ id, count }: { id: string; count: number }): Promise<void> => {
      const source = game.messages.get(id).toObject();
      const Message = getDocumentClass("ChatMessage");
      const messages = Array.from({ length: count }, () => new Message(structuredClone(source)));
      const list = Object.assign(document.createElement("ol"), { className: "chat-log bench-log", messages });
      for (const message of messages) list.append(await message.renderHTML());
      ui.chat.element.querySelector(".chat-scroll").append(list);
      list.getBoundingClientRect();
    };
    return async () => {
      await world.gm.run(draw, { id, count: size });
      await expectCount(world, ".bench-log [data-card-action=apply]", size);
    };
  },
};

const sheet = ({ id: gameId, game: name }: (typeof FIGHTS)[number], hero: string, packs: string[]): Scenario => ({
  what: `items: opening a ${name} sheet`,
  size: 20,
  rounds: 5,
  async prepare(world, size) {
    await importEncounter(world, gameId);
    const fill = async ({ hero, packs, count }: { hero: string; packs: string[]; count: number }): Promise<void> => {
      const actor = game.actors.getName(hero);
      const kinds = await Promise.all(packs.map((pack) => game.packs.get(`stardust-pdb6.${pack}`).getDocuments()));
      const items = Array.from({ length: count }, (_, index) => {
        const samples = kinds[index % kinds.length];
        return { ...samples[index % samples.length].toObject(), name: `Item ${index}`, folder: null };
      });
      await actor.deleteEmbeddedDocuments("Item", [...actor.items.keys()]);
      await actor.createEmbeddedDocuments("Item", items);
    };
    await world.gm.run(fill, { hero, packs, count: size });
    return async () => {
      await world.gm.run(
        async (hero: string) => (await game.actors.getName(hero).sheet.render({ force: true })).id,
        hero,
      );
      await world.settle();
      await expectCount(world, ".application [data-item-id]", size);
    };
  },
});

interface Cost {
  milliseconds: number;
  kilobytes: number;
}

function costAt(scenario: Scenario, size: number): Promise<Cost> {
  return inWorld({}, async (world) => {
    const meter = await Meter.on(world);
    const work = await scenario.prepare(world, size);
    const costs: Cost[] = [];
    for (let round = 0; round <= scenario.rounds; round++) {
      await closeWindows(world);
      await world.gm.run(() => document.querySelector(".bench-log")?.remove());
      const before = await meter.kilobytes();
      costs.push({ milliseconds: await meter.milliseconds(work), kilobytes: (await meter.kilobytes()) - before });
    }
    // The first round loads code and templates, a fixed cost that would flatter the ratio.
    const warm = (unit: keyof Cost): number => median(costs.slice(1).map((cost) => cost[unit]));
    return { milliseconds: warm("milliseconds"), kilobytes: warm("kilobytes") };
  });
}

const growthOf = (scenario: Scenario) => async (): Promise<Figure[]> => {
  const { what, size } = scenario;
  const [small, large] = [await costAt(scenario, size), await costAt(scenario, size * 10)];
  const figure = (unit: keyof Cost, label: string, symbol: string): Figure => ({
    what: `${short(size)} → ${short(size * 10)} ${what}, ${label}`,
    measured: `${short(large[unit] / small[unit])}× (${short(small[unit])} → ${short(large[unit])} ${symbol})`,
    target: `at most ${MOST_GROWTH}×`,
    holds: small[unit] > 0 && large[unit] / small[unit] <= MOST_GROWTH,
  });
  return [figure("milliseconds", "time", "ms"), figure("kilobytes", "memory", "KB")];
};

export const scale = {
  screen: growthOf(screen),
  log: growthOf(log),
  stardustSheet: growthOf(sheet(FIGHTS[0], "Ilse Varga", ["stardust-skills", "stardust-weapons", "stardust-gear"])),
  pdb6Sheet: growthOf(sheet(FIGHTS[1], "Nix", ["pdb6-feats", "pdb6-gear"])),
  passTime: growthOf(passTime),
};
