import type { World } from "../../test/browser/harness/world.ts";
import { closeWindows, importEncounter, inWorld, openScreen } from "../stage.ts";
import { type Figure, Meter, short } from "./meter.ts";

const FIGHTS = 10_000;
const REAL_FIGHTS = 3;
const LEAST_GAIN = 1000;
/** Two frames. */
const LONGEST_BLOCK_MS = 34;

const GAMES = [
  { id: "stardust", game: "Stardust", enemy: "Security Guard" },
  { id: "pdb6", game: "PDB-6", enemy: "Raider" },
];

/** In the page: the first four characters and six of one enemy, as fresh unlinked tokens on a new scene. */
async function lineUp(enemy: string): Promise<void> {
  const party = game.actors.filter((actor: PageValue) => actor.type.endsWith("Character")).slice(0, 4);
  const actors = [...[0, 1, 2, 3].map((at) => party[at % party.length]), ...Array(6).fill(game.actors.getName(enemy))];
  const scene = await getDocumentClass("Scene").create({
    name: "Bench",
    active: true,
    grid: { size: 100, distance: 2, units: "m" },
  });
  const place = (at: number): object => ({ x: at < 4 ? 0 : 500, y: (at < 4 ? at : at - 4) * 100, actorLink: false });
  const tokens = await Promise.all(actors.map((actor, at) => actor.getTokenDocument(place(at))));
  await scene.createEmbeddedDocuments(
    "Token",
    tokens.map((token) => token.toObject()),
  );
  await scene.view();
}

/** In the page. */
async function rehearse(fights: number): Promise<{ rounds: number }> {
  const actors = canvas.scene.tokens.map(({ actor }: PageValue) => actor);
  return game.system.api.forecast({ party: actors.slice(0, 4), enemies: actors.slice(4), fights });
}

/** From the GM screen, until it shows its verdict. */
async function openWindow({ gm }: World, gameId: string): Promise<void> {
  await gm.run(
    (id: string) => document.querySelector<HTMLElement>(`[data-game=${id}] [data-bar=rehearse]`)?.click(),
    gameId,
  );
  await gm.until(() => document.querySelector("#sp-forecast .sp-verdict"));
}

/** The processor time of the main thread's longest task during `work`, from Chromium's trace. */
async function longestTask({ context, gm }: World, work: () => Promise<unknown>): Promise<number> {
  const browser = context.browser();
  await browser?.startTracing(gm.page, { categories: ["disabled-by-default-devtools.timeline"] });
  await work();
  const { traceEvents } = JSON.parse(String(await browser?.stopTracing()));
  const events: { name: string; pid: number; tid: number; tdur?: number; args: { name?: string } }[] = traceEvents;
  const pages = events.filter(({ args }) => args?.name === "CrRendererMain");
  const tasks = events.filter(
    ({ name, pid, tid }) => name === "RunTask" && pages.some((page) => page.pid === pid && page.tid === tid),
  );
  if (tasks.length === 0) throw new Error("The trace has no task of the page's.");
  return tasks.reduce((longest, { tdur = 0 }) => Math.max(longest, tdur), 0) / 1000;
}

/** In the page: an attack with the fighter's first weapon on the first foe standing, and whether the turn goes on. */
async function attackOnce(): Promise<"attacked" | "passed" | "over"> {
  const tokens = canvas.scene.tokens.contents;
  const isUp = ({ actor }: PageValue): boolean =>
    !actor.system.isDefeated() && !["unconscious", "outOfControl", "insane"].some((id) => actor.statuses.has(id));
  const sides = [tokens.slice(0, 4), tokens.slice(4)];
  if (sides.some((side) => !side.some(isUp))) return "over";
  const { token, actor } = game.combat.combatant;
  if (!isUp(token) || actor.system.overview().actions?.left === 0) return "passed";
  sides[sides[0].includes(token) ? 1 : 0].find(isUp).object.setTarget(true, { releaseOthers: true });
  const weapon = actor.items.find(({ system }: PageValue) => system.isAttack && system.isInUse);
  await game.system.api.roll(actor, weapon ? `item:${weapon.id}` : "attack");
  return actor.system.overview().actions ? "attacked" : "passed";
}

/** Gives its rounds. */
async function realFight(world: World): Promise<number> {
  const step = async <T>(work: () => Promise<T>): Promise<T> => {
    const result = await world.gm.run(work);
    await world.settle();
    return result;
  };
  await step(async () => {
    const combat = await getDocumentClass("Combat").create({ scene: canvas.scene.id, active: true });
    const rows = canvas.scene.tokens.contents.map(({ id, actorId }: PageValue, at: number) => ({
      tokenId: id,
      actorId,
      sceneId: canvas.scene.id,
      initiative: 20 - at,
    }));
    await combat.createEmbeddedDocuments("Combatant", rows);
    await combat.startCombat();
  });
  for (let done = await step(attackOnce); done !== "over"; done = await step(attackOnce)) {
    if (done === "passed") await step(async () => void (await game.combat.nextTurn()));
  }
  return world.gm.run(() => game.combat.round);
}

async function measure(world: World, { id, game: name, enemy }: (typeof GAMES)[number]): Promise<Figure[]> {
  await importEncounter(world, id);
  const setUp = async (): Promise<void> => {
    await world.gm.run(async () => {
      await getDocumentClass("Combat").deleteDocuments([], { deleteAll: true });
      await getDocumentClass("ChatMessage").deleteDocuments([], { deleteAll: true });
    });
    await world.gm.run(lineUp, enemy);
    await world.settle();
  };
  await world.gm.run(async () => {
    await game.settings.set(game.system.id, "automation", "automatic");
    await game.settings.set(game.system.id, "stardust-autoReroll", true);
  });
  await setUp();
  const meter = await Meter.on(world);
  let rounds = 0;
  const rehearsed = await meter.milliseconds(async () => ({ rounds } = await world.gm.run(rehearse, FIGHTS)));
  await openScreen(world);
  const block = await longestTask(world, () => openWindow(world, id));
  await closeWindows(world);

  let [real, realRounds] = [0, 0];
  for (let played = 0; played < REAL_FIGHTS; played++) {
    await setUp();
    real += await meter.milliseconds(async () => (realRounds += await realFight(world)));
  }
  const gain = real / REAL_FIGHTS / (rehearsed / FIGHTS);
  return [
    {
      what: `${name}: rehearsing 10,000 fights of four against six`,
      measured: `${short(rehearsed)} ms`,
      target: "under 1 s",
      holds: rehearsed < 1000,
    },
    {
      what: `${name}: a rehearsed fight against one with real Rolls`,
      measured: `${short(gain)}× faster (${short(real / REAL_FIGHTS)} ms; ${short(rounds)} and ${short(realRounds / REAL_FIGHTS)} rounds)`,
      target: `${short(LEAST_GAIN)}× faster`,
      holds: gain >= LEAST_GAIN,
    },
    {
      what: `${name}: the longest block of the page, from the click to the verdict`,
      measured: `${short(block)} ms`,
      target: "at most two frames",
      holds: block <= LONGEST_BLOCK_MS,
    },
  ];
}

export async function forecast(): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const played of GAMES) figures.push(...(await inWorld({}, (world) => measure(world, played))));
  return figures;
}
