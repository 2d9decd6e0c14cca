import { gameOf, partyOf, phrase, playedGames, Refusal } from "../../base/index.ts";
import { applyChanges } from "../../cards/index.ts";
import { playOf } from "../../rolls/index.ts";
import { restSpan } from "../../ui/index.ts";
import { afterRest } from "./after-rest.ts";

/** The party rests for so many days with no window, under one receipt. */
export async function passDays(days: unknown): Promise<ChatMessage | null> {
  const span = restSpan("days", days);
  if (!game.user.isGM) throw new Refusal("POOL.Refusal.NotYours");
  const party = playedGames().flatMap(({ id }) => partyOf(id));
  const orders = await Promise.all(
    party.map(async (actor) => {
      const rules = await (await playOf(gameOf(actor)?.id)).downtime();
      return { actor, order: rules.usualDays(actor, span) };
    }),
  );
  const title = phrase("POOL.Downtime.Passed", { span: span.words });
  const receipt = await applyChanges(orders, { title, seconds: span.seconds });
  const resters = party.map((actor) => ({ actor, nights: span.days, hospital: false }));
  if (receipt) await afterRest({ receipt, span, resters });
  return receipt;
}
