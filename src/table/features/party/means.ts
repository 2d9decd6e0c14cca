// What the party has to spend, which is alike in every game.
import { counted, partyStash, say, t } from "../../base/index.ts";
import { belongingsOf, creditsOf } from "../../engine/index.ts";
import type { GrowthRules, PartyRow, PartySection } from "../../rolls/index.ts";
import { usesCredits } from "../../ui/index.ts";

const MOST_NAMED = 8;

const figure = (amount: number): string => amount.toLocaleString(game.i18n.lang).replace("-", "−");

const creditsRow = (): PartyRow => ({
  label: t("POOL.Goods.Purse"),
  cellOf: (actor) => (usesCredits(actor) ? { text: figure(creditsOf(actor)) } : null),
});

const pointsRow = (growth: GrowthRules): PartyRow => ({
  label: t("POOL.Party.Points"),
  cellOf(actor) {
    const left = growth.pointsLeft(actor);
    return left ? { text: figure(left) } : null;
  },
});

export const meansSection = (growth: GrowthRules): PartySection => ({
  title: t("POOL.Party.Means"),
  readers: "sheet",
  rowsFor: () => [creditsRow(), pointsRow(growth)],
});

/** Its credits and its first few things, on one line. Blank if the GM has shut this user out of it. */
export function stashInBrief(): string {
  const stash = partyStash();
  if (stash && !stash.testUserPermission(game.user, "OBSERVER")) return "";
  const credits = stash ? creditsOf(stash) : 0;
  const things = (stash ? belongingsOf(stash) : []).filter(({ count }) => count > 0);
  const named = things
    .slice(0, MOST_NAMED)
    .map(({ count, parent: { name } }) => (count === 1 ? name : t("POOL.Goods.Some", { count, what: name })));
  const parts = [
    ...(credits === 0 ? [] : [say(counted("POOL.Goods.SomeCredits", credits, { count: figure(credits) }))]),
    ...named,
    ...(things.length > named.length ? [t("POOL.Party.More", { count: things.length - named.length })] : []),
  ];
  return parts.join(", ") || t("POOL.Party.EmptyStash");
}
