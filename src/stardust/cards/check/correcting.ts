// The GM's side of a correction.
import { actorFrom } from "../../../foundry/documents.ts";
import { tokenOf } from "../../../table/base/index.ts";
import { asItStands, type Card, editLine } from "../../../table/cards/index.ts";
import { throwExtraDice } from "../../../table/rolls/index.ts";
import type { CheckData } from "../../checks/check.ts";
import { rangeTo } from "../../checks/targets.ts";
import { type Correction, figure, missingAfter, subject, throwsOf } from "./corrections.ts";

/** Throws on this client whatever dice the correction adds, and has the writer record both. */
async function correct<I>(card: Card<CheckData>, correction: Correction<I>, given: unknown): Promise<void> {
  const { message } = card;
  const input = correction.parse(given);
  const missing = missingAfter(correction, structuredClone(card.data), input, throwsOf(card));
  const faces = missing > 0 ? await throwExtraDice(message, missing) : [];
  await editLine(card, correction.name, { ...input, faces });
}

/** A card or a line. It is read afresh, since it may have been rerolled while the GM chose. */
type Corrected = Pick<Card<CheckData>, "message" | "line">;

export const correctFigure = (which: Corrected, part: unknown, value: unknown): Promise<void> =>
  correct(asItStands(which), figure, { part, value });

/** Makes this actor the target or the patient. */
export function correctSubject(which: Corrected, uuid: string): Promise<void> {
  const card = asItStands<CheckData>(which);
  const [attacker, token] = [actorFrom(card.actor), tokenOf(actorFrom(uuid))];
  const range = rangeTo(attacker, token, card.data.attack?.aim?.own.weapon?.ranged ?? false);
  return correct(card, subject, { uuid, bracket: range?.bracket });
}
