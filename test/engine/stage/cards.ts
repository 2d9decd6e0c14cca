// Rolling, and pressing what a card offers.
import { send } from "./intents.ts";
import { plainText } from "./plain-text.ts";
import { done, system, who } from "./world.ts";

/** The next dice show these faces; later ones are random again. */
export function queueDice(faces) {
  client.dice.splice(0, Infinity, ...faces);
}

export function target(...names) {
  client.targets.clear();
  for (const name of names) client.targets.add(canvas.scene.tokens.getName(name).object);
}

export function roll(name, what, faces, options?) {
  queueDice(faces);
  return done(game.system.api.roll(who(name), what, options));
}

export function command(line, faces = [], name?) {
  queueDice(faces);
  return done(game.system.api.command(line, name && { actor: who(name) }));
}

export const lastCard = () => game.messages.contents.at(-1);

export const effectsOf = (card) => system().effectsOf(card);

/** What a card's Apply or Undo button sends for this slot, or else for the first that is waiting. */
export function buttonOf(card, slot?) {
  const effect = effectsOf(card).find((one) => (slot ? one.slot === slot : !one.applied));
  return { message: card.id, slot: effect.slot, attempt: effect.attempt, stamp: effect.stamp, name: "" };
}

export const apply = (card, { slot, name = "", from } = {}) =>
  send("apply", { ...buttonOf(card, slot), name }, { from });

export const edit = (card, name, input, how?) =>
  send("edit", { message: card.id, edit: name, revision: card.system.revision, input }, how);

/** The card's one-line result. */
export const summaryOf = (card) => plainText(card.content);

/** What the receipts that stand on a card say. */
export const linesOf = (card) =>
  card.system.receipts.flatMap(({ undone, lines }) => (undone ? [] : lines.map((line) => system().say(line))));
