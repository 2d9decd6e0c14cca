import { type Card, editCard, type ForLine, linesOf, revisionOf, type Volley } from "../../../table/cards/index.ts";
import type { CheckData } from "../../checks/check.ts";
import type { Reroll } from "../../rules/replay.ts";
import { spendAllRerolls } from "../check/actions.ts";
import { mayReroll } from "../check/reading.ts";

export async function rerollEvery(card: Card<Volley<CheckData>>): Promise<void> {
  const revision = revisionOf(card.message);
  const all: ForLine<Reroll[]>[] = [];
  for (const one of linesOf(card).filter(mayReroll)) all.push({ line: one.line, input: await spendAllRerolls(one) });
  await editCard(card.message, "reroll", all, revision);
}
