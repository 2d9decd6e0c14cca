// A revealed talent that lives on an item. The ledger holds no items, so this card has an Undo of its own.
import { actorFrom, deleteEmbedded, saveSystem } from "../../../foundry/documents.ts";
import { list, text, wholeOrNull } from "../../../foundry/fields.ts";
import { anything, Refusal, t } from "../../../table/base/index.ts";
import { type Card, type CardKind, defineEdit, editCard, isRoller } from "../../../table/cards/index.ts";
import { requireWriterFor } from "../../../table/rolls/index.ts";
import { type FeatData, featOf } from "../../data/feat.ts";

export interface RevealedTalent {
  title: string;
  facts: string[];
  /** The rules of building that it breaks. */
  warnings: string[];
  /** The id of the feat that was added, or of the power that was raised. */
  item: string;
  /** The power's new value, or null for a new feat. */
  raisedTo: number | null;
  /** A user's name. */
  undoneBy: string;
}

type TalentView = RevealedTalent & { canUndo: boolean; undone: string };

/** Harmless to run twice, in case the card could not be written after it. */
async function takeBack({ actor: uuid, data: { item, raisedTo } }: Card<RevealedTalent>): Promise<void> {
  const actor = actorFrom(uuid);
  const feat = featOf(actor?.items.get(item));
  if (!actor || !feat) return;
  if (raisedTo === null) return deleteEmbedded(actor, "Item", [item]);
  if (feat.value > raisedTo) throw new Refusal("PDB6.Reveal.RaisedAgain", { name: feat.name });
  if (feat.value === raisedTo) await saveSystem<FeatData>(feat.parent, { value: raisedTo - 1 });
}

export const talentCard: CardKind<RevealedTalent, TalentView> = {
  type: "pdbTalent",
  fields: () => ({
    title: text(),
    facts: list(text()),
    warnings: list(text()),
    item: text(),
    raisedTo: wholeOrNull(),
    undoneBy: text(),
  }),
  template: "pdb6/talent-card",
  summary: ({ data }) => [data.title, ...data.facts, ...(data.undoneBy ? [t("POOL.Card.Undone")] : [])].join(" · "),
  view: ({ actor, data }) => ({
    ...data,
    canUndo: !data.undoneBy && actorFrom(actor)?.isOwner === true,
    undone: data.undoneBy && t("POOL.Card.UndoneBy", { user: data.undoneBy }),
  }),
  actions: {
    async takeBack(card) {
      requireWriterFor(card.message);
      await takeBack(card);
      await editCard(card.message, "undone", null);
    },
  },
  edits: {
    undone: defineEdit<RevealedTalent, unknown>({
      parse: anything,
      allowed: isRoller,
      mutate: ({ data }, _input, user) => Object.assign(data, { undoneBy: user.name }),
    }),
  },
};
