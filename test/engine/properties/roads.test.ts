// The roads that need no page. `properties/roads.test.ts` holds the buttons and the dialog to the same macro.
import { expect, test } from "vitest";
import { queueDice } from "../stage/cards.ts";
import { undo } from "../stage/intents.ts";
import { samplesOf } from "../stage/samples.ts";
import { createActor, done, openStage, system } from "../stage/world.ts";

const FACES = Array.from({ length: 60 }, (_, index) => [5, 2, 6, 4, 1, 6, 3][index % 7]);

/** Whatever the roll spent is given back, so that the next road starts alike. */
async function cardBy(road) {
  queueDice(FACES);
  const card = await done(road());
  const rolled = { data: card.system.toObject().data, rolls: card.rolls.map((roll) => roll.toJSON()) };
  if (card.system.receipts.length + card.system.transfers.length > 0) await undo(card);
  await done(card.delete());
  return rolled;
}

/** As the request card answers: the dice are thrown, and every reroll is spent. */
async function answerTo(requests, actor, words) {
  queueDice(FACES);
  const dials = Object.fromEntries(requests.dials().map(({ id, initial }) => [id, initial]));
  const read = requests.read(words, [actor]);
  const ask = { aid: "", ...read, dials: { ...dials, ...read.dials } };
  const { roll, reroll } = requests.answer(actor, ask, { offer: "", isSecret: false });
  await roll.evaluate();
  await reroll?.(async (count) => client.dice.splice(0, count));
  return roll.toJSON();
}

const GAMES = [
  {
    id: "stardust",
    command: "/sd",
    // A command names a check, and no weapon or other item to use.
    isTyped: (actor, id) => [undefined, "stardustSkill"].includes(actor.items.get(id.replace("item:", ""))?.type),
    isAsked: (_actor, id) => id !== "coin",
  },
  {
    id: "pdb6",
    command: "/pdb",
    isTyped: (actor, id) => actor.system.skillList().some((skill) => skill.id === id),
    // A request is for a skill that everyone has.
    isAsked: (_actor, id) => !id.includes(":"),
  },
];

/** These open a window of their own, or roll nothing. */
const isMove = (id) => /^(move|defend|ambush|switch:|draw:)/.test(id);

test.each(GAMES)("$id: every sample rolls the same by id, by name, by command and when asked", async (played) => {
  await openStage();
  await done(game.settings.set(game.system.id, "stardust-autoReroll", true));
  // The stage has no compendia, and some weapons give a status by name.
  await done(Item.create(samplesOf("Item", played.id).filter(({ type }) => type === "stardustStatus")));
  const { api } = game.system;
  const play = await system()
    .games.find(({ id }) => id === played.id)
    .play();
  const requests = await play.requests();
  const compared = { macros: 0, commands: 0, requests: 0 };
  for (const sample of samplesOf("Actor", played.id)) {
    const actor = await createActor(sample);
    const rollables = (await api.rollables(actor)).filter(({ id }) => !isMove(id));
    for (const { id, label } of rollables) {
      const what = `${actor.name}: ${label}`;
      const byId = await cardBy(() => api.roll(actor, id));
      const isOnlyOne = rollables.filter((other) => other.label === label).length === 1;
      if (isOnlyOne) expect(await cardBy(() => api.roll(actor, label)), what).toEqual(byId);
      compared.macros++;
      if (!played.isTyped(actor, id)) continue;
      const words = id === "coin" ? id : label;
      expect(await cardBy(() => api.command(`${played.command} ${words}`, { actor })), what).toEqual(byId);
      compared.commands++;
      if (!played.isAsked(actor, id)) continue;
      expect(await answerTo(requests, actor, words), what).toEqual(byId.rolls[0]);
      compared.requests++;
    }
  }
  for (const count of Object.values(compared)) expect(count).toBeGreaterThan(80);
});
