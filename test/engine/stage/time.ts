// The world clock and the tracker.
import { done, who } from "./world.ts";

export const HOUR = 3600;

export const advance = (seconds) => done(game.time.advance(seconds));

export const passTime = (hours) => done(game.system.api.passTime({ hours }));

/** Starts a fight with these taking turns in this order. */
export async function startFight(...names) {
  const scene = game.scenes.active;
  const combat = await Combat.create({ scene: scene?.id ?? null, active: true });
  const combatants = names.map((name, index) => ({
    actorId: who(name).id,
    tokenId: scene?.tokens.getName(name)?.id,
    sceneId: scene?.id,
    initiative: names.length - index,
  }));
  await combat.createEmbeddedDocuments("Combatant", combatants);
  await done(combat.startCombat());
}

export async function nextTurn(times = 1) {
  for (let turn = 0; turn < times; turn++) await done(game.combat.nextTurn());
}

export const previousTurn = () => done(game.combat.previousTurn());

export const endFight = () => done(game.combat.delete());
