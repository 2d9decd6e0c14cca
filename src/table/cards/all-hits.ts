// Apply all, and its one Undo, on a card with a line for each target. Each actor is written once.
import { actorFrom, isOwnedBy } from "../../foundry/documents.ts";
import { arrayOf, integer, Refusal, requireActor, shape, string, unlessRefused } from "../base/index.ts";
import { type Intent, type Ledger, Ledgers, mayOrder, stampOf } from "../engine/index.ts";
import { applyAutomatic } from "./automatic.ts";
import { cardFor, effectsOf, type OpenCard, type Receipt } from "./model.ts";
import { ledgerKey, receiptOf, saveReceipts, standingOf } from "./receipts.ts";
import { undoOn } from "./write-effects.ts";

/** An effect as the user saw it. */
export interface SeenHit {
  slot: string;
  attempt: number;
  stamp: string;
  name: string;
}

const MOST_HITS = 200;

const parse = shape({
  message: string(),
  hits: arrayOf(shape({ slot: string(), attempt: integer(0), stamp: string(), name: string() }), MOST_HITS),
});

type AllHits = Intent<{ message: string; hits: SeenHit[] }>;

/** One that is refused, or cannot be saved, holds no other back. The first such reason is then thrown. */
async function writeEach<T>(
  open: OpenCard,
  all: readonly (T & { actor: string; name: string })[],
  change: (ledger: Ledger, one: T) => Receipt[],
): Promise<void> {
  const ledgers = new Ledgers();
  const tried = all.map((one) =>
    unlessRefused(() => {
      const ledger = ledgers.of(requireActor(one));
      return { ledger, receipts: change(ledger, one) };
    }),
  );
  const failures = await ledgers.save();
  const outcomes = tried.map((one) => (one instanceof Refusal ? one : (failures.get(one.ledger) ?? one.receipts)));
  await saveReceipts(
    open,
    outcomes.flatMap((one) => (one instanceof Refusal ? [] : one)),
  );
  const refusal = outcomes.find((one) => one instanceof Refusal);
  if (refusal) throw refusal;
}

export const applyHitsIntent: AllHits = {
  id: "applyHits",
  parse,
  async run({ message, hits }, { sender }) {
    const open = cardFor(message, sender);
    const effects = effectsOf(open);
    const due = hits.flatMap(({ slot, attempt, stamp, name: naming }) => {
      const effect = effects.find((one) => one.slot === slot);
      if (!effect || stampOf(effect.actor, effect.order) !== stamp) throw new Refusal("POOL.Refusal.CardChanged");
      const actor = actorFrom(effect.actor);
      if (actor && !mayOrder(sender, actor, effect.order)) throw new Refusal("POOL.Refusal.NotYours");
      const standing = standingOf(open, effect);
      return standing.applied || standing.attempt !== attempt ? [] : { ...effect, attempt, naming: naming.trim() };
    });
    await writeEach(open, due, (ledger, hit) => {
      const key = ledgerKey(message, hit.slot, hit.attempt);
      return [receiptOf(hit, hit.attempt, ledger.apply(hit.order, { key, name: hit.naming, receipt: true }))];
    });
    // What the rolls themselves spent could not be written if no GM was online then.
    if (game.user.isGM) await applyAutomatic(message, ({ timing }) => timing === "now");
  },
};

export const undoHitsIntent: AllHits = {
  id: "undoHits",
  parse,
  async run({ message, hits }, { sender }) {
    const open = cardFor(message, sender);
    const applied = effectsOf(open).flatMap((effect) => {
      const receipt = standingOf(open, effect).applied;
      const isSeen = hits.some(({ slot, attempt }) => slot === receipt?.id && attempt === receipt.attempt);
      return receipt && isSeen ? receipt : [];
    });
    if (!applied.every(({ actor }) => isOwnedBy(actorFrom(actor), sender))) throw new Refusal("POOL.Refusal.NotYours");
    await writeEach(open, applied.toReversed(), (ledger, receipt) =>
      undoOn(ledger, open.card.message, [receipt], sender),
    );
  },
};
