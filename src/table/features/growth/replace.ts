// A new character takes over another's awards, belongings and credits, under one receipt.
import {
  gameOf,
  hasReplaced,
  namesOf,
  phrase,
  publicName,
  Refusal,
  requireActor,
  shape,
  string,
} from "../../base/index.ts";
import { cardNamed, changeOne, makeTransfer, transfersOfAll, settleAll } from "../../cards/index.ts";
import { awardsOf, type Intent, ownLedger } from "../../engine/index.ts";
import { growthOf, isCharacter } from "./log.ts";

/** Whoever has taken over from this character. It is stored with the awards that they took, and undone with them. */
export const heirOf = (actor: Actor): Actor | undefined => game.actors.find((heir) => hasReplaced(heir, actor));

export function requireReplaceable(from: Actor, to: Actor): void {
  const heir = heirOf(from);
  if (heir) throw new Refusal("POOL.Growth.Replace.Twice", { name: from.name, heir: heir.name });
  if (from === to) throw new Refusal("POOL.Growth.Replace.Same");
  if (gameOf(from) !== gameOf(to)) throw new Refusal("POOL.Refusal.WrongGame", namesOf(to));
  const other = [from, to].find((actor) => actor.isToken || !isCharacter(actor));
  if (other) throw new Refusal("POOL.Growth.NoPoints", namesOf(other));
}

const named = shape<Record<"actor" | "name", string>>({ actor: string(), name: string(2000) });

export const replaceIntent: Intent<Record<"from" | "to", ReturnType<typeof named>>> = {
  id: "replace",
  parse: shape({ from: named, to: named }),
  async run(input, { sender, key }) {
    if (!sender.isGM) throw new Refusal("POOL.Refusal.NotYours");
    const [from, to] = [requireActor(input.from), requireActor(input.to)];
    await settleAll();
    // An earlier delivery may have come as far as the awards.
    const isBegun = ownLedger(to).some((entry) => entry.key.startsWith(`${key}.`));
    if (!isBegun) requireReplaceable(from, to);
    const order = (await growthOf(to)).takeOver({ from: from.uuid ?? "", awards: awardsOf(from) });
    const title = phrase("POOL.Growth.Replace.Card", { name: publicName(from) });
    await changeOne(to, [order], { key, title, author: sender }, { receipt: true });
    const { card, model } = cardNamed(key);
    if (model.transfers.length > 0) return;
    for (const transfer of transfersOfAll(from, to)) await makeTransfer(card.message, transfer);
  },
};
