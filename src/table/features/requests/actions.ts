// What the buttons of a request card do, on the client of whoever clicked.
import { isOwnedBy } from "../../../foundry/documents.ts";
import { readNumber, Refusal, requireActor, t } from "../../base/index.ts";
import { type Card, type CardAction, editCard } from "../../cards/index.ts";
import { requireWriterFor, throwAndPost } from "../../rolls/index.ts";
import { type Asked, isToRoll, modeFor, type Request } from "./data.ts";
import { askNextRound } from "./rounds.ts";
import { requestRulesOf } from "./rules.ts";
import { bestWay, choicesOf } from "./ways.ts";
import { MAX_GOAL, MAX_NEEDED } from "./limits.ts";

/** Rolls for these rows, and writes all the answers in one edit. Unless one is `chosen`, each rolls its best skill. */
async function answer({ message, data }: Card<Request>, rows: Asked[], offer = "", chosen?: number): Promise<void> {
  requireWriterFor(message);
  const rules = await requestRulesOf(data.game);
  const throws = rows.map((row) => {
    const actor = requireActor(row);
    if (!isOwnedBy(actor, game.user)) throw new Refusal("POOL.Refusal.NotYours");
    const choice = chosen ?? bestWay(data, rules, actor).choice;
    const ask = choicesOf(data)[choice];
    if (!ask) throw new Refusal("POOL.Refusal.CardChanged");
    const dice = rules.answer(actor, ask, { offer, isSecret: data.secrecy !== "open" && !row.isEnemy });
    return { ...dice, actor, choice, mode: modeFor(data, row), index: data.asked.indexOf(row) };
  });
  await throwAndPost(throws, async (thrown) => {
    await editCard(
      message,
      "answer",
      thrown.map(({ index, choice, read }) => ({ index, choice, answer: read() })),
    );
    return message;
  });
}

const indexAt = (target: HTMLElement): number => Number(target.closest<HTMLElement>("[data-row]")?.dataset.row);

const numberIn = (box: HTMLElement, min: number, max: number, label: string): number =>
  readNumber((box as HTMLInputElement).value, { min, max, label: t(label) });

export const requestActions: Record<string, CardAction<Request>> = {
  answer(card, target) {
    const row = card.data.asked[indexAt(target)];
    if (!row || row.answer) throw new Refusal("POOL.Request.Answered");
    return answer(card, [row], target.dataset.offer, Number(target.dataset.choice ?? 0));
  },
  answerEnemies: (card) =>
    answer(
      card,
      card.data.asked.filter((row) => row.isEnemy && isToRoll(row)),
    ),
  answerRest: (card) => answer(card, card.data.asked.filter(isToRoll)),
  askAgain: ({ message }, target) => editCard(message, "askAgain", indexAt(target)),
  reveal: ({ message }) => editCard(message, "reveal", true),
  needed: ({ message }, box) => editCard(message, "needed", numberIn(box, 1, MAX_NEEDED, "POOL.Request.Needed")),
  goal: ({ message }, box) => editCard(message, "goal", numberIn(box, 1, MAX_GOAL, "POOL.Request.Goal")),
  correct({ message }, box) {
    const successes = numberIn(box, 0, MAX_NEEDED, "POOL.Request.Count.successes");
    return editCard(message, "correct", { index: Number(box.dataset.index), successes });
  },
  nextRound: ({ message }) => askNextRound(message),
};
