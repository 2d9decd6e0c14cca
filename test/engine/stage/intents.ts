// What a client asks of the writer, by the names that travel on the socket.
import { done, system, USER_IDS } from "./world.ts";

/** Sends an intent as another user's client would. Gives the refusal's key, or null when it was done. */
export async function send(intent, input, { from = "gm2", key = foundry.utils.randomID() } = {}) {
  client.deliver(`system.${game.system.id}`, [JSON.parse(JSON.stringify({ intent, key, input }))], USER_IDS[from]);
  await done();
  const { refusal } = client.emitted.findLast(({ answers }) => answers === key);
  if (refusal) client.notices.push(system().say(refusal));
  return refusal?.key ?? null;
}

/** Orders changes under one receipt, each step as `[actor, change id, input]`. Gives the receipt or throws the refusal. */
export async function orderAll(steps, { seconds = 0, from } = {}) {
  const sent = steps.map(([actor, change, input]) => ({ actor: actor.uuid, name: "", order: { change, input } }));
  const refusal = await send("change", { steps: sent, title: { key: "POOL.Api.Applied" }, seconds }, { from });
  if (refusal) throw Object.assign(new Error(client.notices.pop()), { reason: { key: refusal } });
  return game.messages.contents.findLast(({ type }) => type === "receipt");
}

export const order = (actor, change, input = {}, how?) => orderAll([[actor, change, input]], how);

export const deal = (actor, amounts) => done(game.system.api.apply(actor, amounts));

export const undo = (card) => done(game.system.api.undo(card));
