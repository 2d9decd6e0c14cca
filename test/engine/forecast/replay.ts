// Plays the fights of a forecast again at the table, with its choices and its dice, and compares every step.
import { expect } from "vitest";
import { rounds } from "../../quick.ts";
import { queueDice } from "../stage/cards.ts";
import { done, notices, system, who } from "../stage/world.ts";

export const TACTICS = ["focused", "spread"];

/** For each tactic and cast, which makes 200 for a game. */
const FIGHTS = 50;

/** Left in the queue after each roll, to show that the table threw no more dice than the forecast. */
const SPARE_FACE = 1;

/** Gives a function that puts these actors and their items back as they are now. */
function remember(actors) {
  const saved = actors.map((actor) => actor.toObject());
  return async () => {
    await ChatMessage.deleteDocuments([], { deleteAll: true });
    await Actor.updateDocuments(saved.map(({ _id, system }) => ({ _id, system })));
    for (const [at, actor] of actors.entries()) {
      const isChanged = ({ _id, system }) =>
        JSON.stringify(actor.items.get(_id).toObject().system) !== JSON.stringify(system);
      const spent = saved[at].items.filter(isChanged).map(({ _id, system }) => ({ _id, system }));
      if (spent.length > 0) await actor.updateEmbeddedDocuments("Item", spent);
    }
    await done();
  };
}

/**
 * `table` is a game's part: `play(event, actor, target)` does an event, `stateOf(actor)` and `asState(state, actor)` give
 * what to compare, and `standingOf(actor)` is how the table itself sees someone. Gives the scripts.
 */
export async function replayFights(table, { party, enemies, ...how }) {
  const sides = { party: party.map(who), enemies: enemies.map(who) };
  const actors = [...sides.party, ...sides.enemies];
  const seeds = Array.from({ length: FIGHTS }, (_, at) => `${how.tactics} ${at}`);
  const scripts = await system().scriptFights(sides, { ...how, seeds });
  const restore = remember(actors);
  const compare = (contenders, where) =>
    expect(
      actors.map((actor) => [table.standingOf(actor), table.stateOf(actor)]),
      where,
    ).toEqual(contenders.map(({ standing, state }, at) => [standing, table.asState(state, actors[at])]));

  for (const { seed, events, ending, after } of scripts.slice(0, rounds(FIGHTS))) {
    for (const [at, event] of events.entries()) {
      const where = `seed ${seed}, event ${at}: ${event.type} by ${actors[event.who].name}`;
      compare(event.before, `before ${where}`);
      queueDice([...event.faces, SPARE_FACE]);
      await table.play(event, actors[event.who], actors[event.target]);
      expect([client.dice, notices()], where).toEqual([[SPARE_FACE], []]);
    }
    compare(after, `after seed ${seed}`);
    const isUp = (side) => sides[side].some((actor) => table.standingOf(actor) === "fighting");
    expect(isUp("party") ? (isUp("enemies") ? "stalemate" : "win") : "loss").toBe(ending);
    await restore();
  }
  return scripts;
}

/** How much is left of a supply that names an item's row. */
export function leftOf(actor, supply) {
  const [id, kind] = supply.split(" ");
  const { chargesLeft, quantity } = actor.items.get(id).system;
  return kind === "uses" ? chargesLeft : quantity;
}

/** Every state that anyone was in. */
export const statesIn = (scripts) =>
  scripts.flatMap(({ events, after }) =>
    [...events.flatMap(({ before }) => before), ...after].map(({ state }) => state),
  );

export const endingsOf = (scripts) => [...new Set(scripts.map(({ ending }) => ending))].sort();
