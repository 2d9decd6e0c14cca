// The buttons of a check's card.
import { Refusal } from "../../../table/base/index.ts";
import { type Card, type CardAction, editLine, revisionOf } from "../../../table/cards/index.ts";
import { throwExtraDice, type ThrowMore } from "../../../table/rolls/index.ts";
import { readControl } from "../../../table/ui/index.ts";
import type { CheckData } from "../../checks/check.ts";
import { rerollDice, spendRerolls } from "../../dice/rerolls.ts";
import { StardustRoll } from "../../dice/roll.ts";
import type { Reroll } from "../../rules/replay.ts";
import { read, rollOf } from "./reading.ts";

/** A copy of the card's roll, to throw rerolls into on this client. */
function openRoll(card: Card<CheckData>): StardustRoll {
  const copy = Roll.fromJSON(JSON.stringify(rollOf(card)));
  if (!(copy instanceof StardustRoll) || !read(card).isOpen) throw new Refusal("STARDUST.Refusal.NoReroll");
  return copy;
}

const moreDiceFor =
  ({ message }: Card<CheckData>): ThrowMore =>
  (count) =>
    throwExtraDice(message, count);

export const spendAllRerolls = (card: Card<CheckData>): Promise<Reroll[]> =>
  spendRerolls(openRoll(card), card.data.rerolls, card.data.house, moreDiceFor(card));

/** Has the writer record them, unless the card changes while they are thrown. */
async function rerollOn(card: Card<CheckData>, spend: () => Promise<Reroll[]>): Promise<void> {
  const revision = revisionOf(card.message);
  await editLine(card, "reroll", await spend(), revision);
}

export const checkActions: Record<string, CardAction<CheckData>> = {
  reroll: (card, { dataset }) =>
    rerollOn(card, () => rerollDice(openRoll(card), [Number(dataset.index)], moreDiceFor(card))),
  rerollAll: (card) => rerollOn(card, () => spendAllRerolls(card)),
  correct: async (card, target) =>
    (await import("./correcting.ts")).correctFigure(card, target.dataset.part, readControl(target as HTMLInputElement)),
  rule: (card, target) => editLine(card, "rule", (target as HTMLSelectElement).value),
  async aim(card) {
    const uuid = await (await import("./choose-subject.ts")).chooseSubject(card);
    if (uuid) await (await import("./correcting.ts")).correctSubject(card, uuid);
  },
};
