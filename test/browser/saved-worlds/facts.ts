/** What a table would notice if a world opened differently. It runs in the page. */
export function readFacts() {
  const describe = (actor) => ({
    name: actor.name,
    // The stash has only credits.
    meters: actor.system.overview?.().meters.map(({ id, value, max }) => [id, value, max]) ?? actor.system.credits,
    statuses: [...actor.statuses].sort(),
    items: actor.items.map(({ name, type }) => [name, type]),
  });
  return {
    actors: game.actors.map(describe),
    tokens: game.scenes.contents.flatMap(({ tokens }) =>
      tokens.map(({ name, actor }) => ({ ...describe(actor), name })),
    ),
    items: game.items.map(({ name, type }) => [name, type]),
    cards: game.messages.map(({ type, rolls }) => [type, ...rolls.map((roll) => [roll.constructor.name, roll.total])]),
  };
}
