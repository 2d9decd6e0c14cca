import { gameOf, publicName } from "../../base/index.ts";
import { postCard } from "../../cards/index.ts";
import { type Hurt, playOf } from "../../rolls/index.ts";
import type { RestSpan } from "../../ui/index.ts";
import { healingCard } from "./card.ts";
import { type HurtLine, wholeDays } from "./data.ts";
import { appliedOn, healingCards, isRestUndone, type OpenHealing } from "./stored.ts";
import { timesOf } from "./times.ts";

const MAX_HURTS = 100;

interface Patient {
  actor: Actor;
  hospital: boolean;
}

/** Harms have no age, so the earlier cards that left one as it was tell how long it has rested. */
function secondsBefore(earlier: readonly OpenHealing[], actor: Actor, key: string): number {
  let seconds = 0;
  for (const open of earlier) {
    const own = open.card.data.lines.filter((line) => line.actor === actor.uuid);
    if (own.length === 0) continue;
    const line = own.find((one) => one.key === key);
    if (!line || appliedOn(open, line).length > 0) break;
    seconds += open.card.data.seconds;
  }
  return seconds;
}

function lineOf({ remedies, ...hurt }: Hurt, actor: Actor, rested: number, line: number): HurtLine {
  const whose = { actor: actor.uuid ?? "", name: publicName(actor), isSecret: true, line };
  const effects = remedies.map((remedy, at) => ({ ...remedy, ...whose, slot: `hurt${line}remedy${at}` }));
  return { ...hurt, actor: whose.actor, rested, remedies: effects };
}

async function offerIn(gameId: string, receipt: ChatMessage, span: RestSpan, patients: Patient[]): Promise<void> {
  const rules = await (await playOf(gameId)).downtime();
  const { isOffered, days: times } = timesOf(gameId, rules);
  if (!isOffered || isRestUndone(receipt)) return;
  const earlier = healingCards();
  const all = patients.flatMap(({ actor, hospital }) => {
    const daysFor = (key: string): number => wholeDays(span.seconds + secondsBefore(earlier, actor, key));
    return rules.hurts(actor, { daysFor, hospital, times }).map((hurt) => ({ hurt, actor, rested: daysFor(hurt.key) }));
  });
  if (all.length === 0) return;
  const lines = all.slice(0, MAX_HURTS).map(({ hurt, actor, rested }, at) => lineOf(hurt, actor, rested, at));
  const rest = { receipt: receipt.id ?? "", span: span.words, seconds: span.seconds };
  await postCard(healingCard, { game: gameId, ...rest, lines, unlisted: all.length - lines.length }, { mode: "gm" });
}

/** After a day or more, or a stay in hospital: a card for the GM in each game in which someone is still hurt. */
export async function offerHealing(receipt: ChatMessage, span: RestSpan, resters: readonly Patient[]): Promise<void> {
  const patients = resters.filter(({ hospital }) => hospital || wholeDays(span.seconds) > 0);
  for (const [gameId, own] of Map.groupBy(patients, ({ actor }) => gameOf(actor)?.id ?? ""))
    await offerIn(gameId, receipt, span, own);
}
