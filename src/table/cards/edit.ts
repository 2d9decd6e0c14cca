// The writer's part in an edit of a card, such as a reroll or a correction.
import { hasDiceSoNice, inertContent } from "../../foundry/chat.ts";
import { saveSystem } from "../../foundry/documents.ts";
import { audience } from "../../foundry/modes.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";
import { Refusal } from "../base/index.ts";
import { requireWritable } from "../engine/index.ts";
import { actOnCard, AWAITS_DICE, outdatedReceipts, undoOutdated } from "./automatic.ts";
import { editsOf } from "./kind.ts";
import { type CardData, cardNamed, effectsOf, isReadableBy } from "./model.ts";
import { standingOf, withReceipts } from "./receipts.ts";
import { planUndo } from "./write-effects.ts";

const REMEMBERED_EDITS = 4;

export interface AskedEdit {
  message: string;
  edit: string;
  revision: number;
  input: unknown;
}

export async function runEdit(
  { message: id, edit: name, revision, input: given }: AskedEdit,
  sender: User,
  key: string,
): Promise<void> {
  const edits = await editsOf(cardNamed(id).kind);
  const open = cardNamed(id);
  const { kind, card, model } = open;
  if (model.edits.includes(key)) return actOnCard(id);
  const edit = Object.hasOwn(edits, name) ? edits[name] : undefined;
  if (!edit) throw new Refusal("POOL.Refusal.Malformed");
  const input = edit.parse(given);
  const isAllowed = sender.isGM || (isReadableBy(card.message, sender) && edit.allowed(sender, card, input));
  if (!isAllowed) throw new Refusal("POOL.Refusal.NotYours");
  if (edit.exclusive && revision !== model.revision) throw new Refusal("POOL.Refusal.CardChanged");
  requireWritable(card.message);

  const rolls = card.rolls.map((roll) => Roll.fromJSON(JSON.stringify(roll)) as Roll);
  const edited = { ...card, data: structuredClone(card.data), rolls };
  edit.mutate(edited, input, sender);
  const handfuls = (hasDiceSoNice() && edit.thrown?.(card, input)) || [];
  const thrown = handfuls.filter(({ faces }) => faces.length > 0).map((one) => ({ user: sender.id, ...one }));

  const waiting = new Set(effectsOf(open).flatMap((effect) => (standingOf(open, effect).applied ? [] : effect.slot)));
  const outdated = outdatedReceipts(open, effectsOf({ ...open, card: edited }));
  // An Undo would give away how the dice fall, so it waits for them too.
  const undoesLater = thrown.length > 0 && outdated.length > 0;
  if (undoesLater) planUndo(card.message, outdated, sender);
  const undone = undoesLater ? [] : await undoOutdated(open, outdated, sender);
  const system = {
    data: edited.data,
    revision: model.revision + 1,
    edits: [...model.edits, key].slice(-REMEMBERED_EDITS),
    receipts: withReceipts(model.receipts, undone),
  };
  const content = inertContent(kind.summary(edited));
  const mode = kind.mode?.(edited.data);
  const others = {
    content,
    ...(mode && mode !== kind.mode?.(card.data) && audience(mode)),
    ...(undoesLater && { [AWAITS_DICE]: true }),
    rolls: edited.rolls.map((roll) => JSON.stringify(roll)),
  };
  const options = thrown.length > 0 ? { [SYSTEM_ID]: { thrown } } : {};
  const isSaved = await saveSystem<CardData>(card.message, system, others, options).catch(console.warn);
  if (!isSaved) throw new Refusal("POOL.Refusal.CardNotSaved");
  await actOnCard(id, { user: sender, waiting });
}
