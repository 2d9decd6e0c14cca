// Ada is player 1's and Bo is player 2's, in either game. Two unlinked guards share one actor.
import { send } from "../stage/intents.ts";
import { createActor, openStage, ownedBy, placeTokens, system, who } from "../stage/world.ts";

export const GAMES = [
  { id: "stardust", hero: "stardustCharacter", foe: "stardustNpc", gear: "stardustGear" },
  { id: "pdb6", hero: "pdbCharacter", foe: "pdbEnemy", gear: "pdbGear" },
];

export async function openCamp({ hero, foe, gear }, options?) {
  await openStage(options);
  const stims = (quantity) => ({ name: "Stim", type: gear, system: { quantity, price: 20 } });
  const kits = { name: "Kit", type: gear, system: { quantity: 2, charges: { max: 3 } } };
  await createActor({
    name: "Ada",
    type: hero,
    ownership: ownedBy("player1"),
    system: { credits: 100 },
    items: [stims(5), kits],
  });
  await createActor({ name: "Bo", type: hero, ownership: ownedBy("player2") });
  await createActor({
    name: "Guard",
    type: foe,
    system: { credits: 7 },
    items: [stims(2), { name: "Key", type: gear }],
  });
  await placeTokens(["Guard"], ["Guard", 100]);
}

/** Each row as "name ×quantity", and the credits. */
export const heldBy = (name) => [
  ...who(name)
    .items.map((item) => `${item.name} ×${item.system.quantity}`)
    .sort(),
  who(name).system.credits,
];

/** `what` is an item's name, or null for credits. */
export const gift = (from, what, count, to) => ({
  from: who(from).uuid,
  to: who(to).uuid,
  item: what === null ? "" : (who(from).items.getName(what)?.id ?? "gone"),
  count,
});

/** Gives the refusal's key, or null. */
export const give = (gifts, { card = "", ...how } = {}) => send("give", { gifts: [gifts].flat(), card }, how);

export const undoTransfer = (card, how?, transfer = card.system.transfers.at(-1)) =>
  send("undoTransfer", { message: card.id, transfer: transfer.id }, how);

/** Posts a card that uses up some of an item, as using it does. */
export const spend = (name, what, amount) => system().spend(who(name).items.getName(what), amount);
