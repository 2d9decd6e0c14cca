import { createDocuments, createEmbedded } from "../../../foundry/documents.ts";
import { floorOf } from "../../../foundry/levels.ts";
import { counted, notify, say, viewedScene } from "../../base/index.ts";
import { joinFight } from "../tracker/join.ts";
import type { Arrival, EnemySource } from "./arrival.ts";

/** Free squares in a block that starts near the middle of the scene. */
function freeSpots(scene: Scene, count: number): { x: number; y: number }[] {
  const { size } = scene.grid;
  const across = Math.ceil(Math.sqrt(count));
  const start = (extent: number): number => Math.max(0, Math.floor(extent / size / 2 - across / 2));
  const [left, top] = [start(scene.dimensions.width), start(scene.dimensions.height)];
  const taken = new Set(scene.tokens.map(({ x, y }) => `${Math.round(x / size)},${Math.round(y / size)}`));
  const spots = [];
  for (let index = 0; spots.length < count; index++) {
    const [column, row] = [left + (index % across), top + Math.floor(index / across)];
    if (!taken.has(`${column},${row}`)) spots.push({ x: column * size, y: row * size });
  }
  return spots;
}

/** The new tokens are left selected, so that one drag moves them all. */
async function placeTokens(actor: Actor, scene: Scene, count: number): Promise<TokenDocument[]> {
  const spots = freeSpots(scene, count).map((spot) => ({ ...spot, ...floorOf(scene) }));
  const sources = spots.map(async (spot) => (await actor.getTokenDocument(spot)).toObject());
  const tokens = await createEmbedded(scene, "Token", await Promise.all(sources));
  for (const [index, token] of tokens.entries()) token.object?.control({ releaseOthers: index === 0 });
  const [first] = tokens;
  if (first) await canvas?.animatePan({ x: first.x, y: first.y });
  return tokens;
}

/** On a scene, one actor with a token for each enemy. With none, an actor for each, so that each has its own wounds. */
async function createActors(source: EnemySource, count: number, scene: Scene | null): Promise<Actor[]> {
  const { name } = source;
  const names = scene || count === 1 ? [name] : Array.from({ length: count }, (_, index) => `${name} ${index + 1}`);
  const sources = names.map((one) => ({ ...structuredClone(source), name: one }));
  const actors = await createDocuments("Actor", sources);
  const [first] = actors;
  if (!first || !scene) return actors;
  return (await placeTokens(first, scene, count)).flatMap(({ actor }) => actor ?? []);
}

export async function createEnemies(source: EnemySource, { count, place, fight }: Arrival): Promise<Actor[]> {
  const enemies = await createActors(source, count, place ? viewedScene() : null);
  if (enemies.length === 0) return enemies;
  notify(say(counted("POOL.Maker.Created", enemies.length, { name: source.name })), "info");
  if (fight) await joinFight(enemies);
  return enemies;
}
