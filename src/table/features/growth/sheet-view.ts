// What a character sheet shows of points, awards and the log.
import { loadBundle } from "../../../foundry/templates.ts";
import { counted, say, signed, t } from "../../base/index.ts";
import { awardsOf, isSame, modelOf } from "../../engine/index.ts";
import type { Purchase } from "./entries.ts";
import { growthOf, isCharacter, logOf, storedLog } from "./log.ts";
import { overspentLabel, type Spending, spendingsOf } from "./points.ts";
import { heirOf } from "./replace.ts";
import { watchPurchases } from "./watch.ts";

export interface GrowthView {
  /** Blank where no points are counted. */
  left: string;
  overspent: string | false;
  spendings: Spending[];
  /** Newest first. */
  awards: Record<"id" | "points" | "reason", string>[];
  purchases: Record<"points" | "name" | "change" | "kind" | "date", string>[];
  showsLog: boolean;
  canReplace: boolean;
}

function changeLabel({ name, from, to }: Purchase): string {
  const ranks = (isSame(from, to) ? [to] : [from, to]).flatMap((rank) => rank ?? []);
  const label = ranks.map((rank) => (typeof rank === "object" ? say(rank) : rank)).join(" → ");
  return label === name ? "" : label;
}

function kindOf({ from, to, points, isTalent }: Purchase): string {
  if (isSame(from, to)) return "repriced";
  if (points < 0) return "soldBack";
  return isTalent ? "revealed" : "bought";
}

export async function growthView(actor: Actor): Promise<GrowthView | false> {
  if (!isCharacter(actor)) return false;
  // With no GM online, an owner's own tab keeps the log.
  watchPurchases();
  const [rules] = await Promise.all([growthOf(actor), loadBundle("table/growth")]);
  const left = rules.pointsLeft(actor);
  const isReplaced = heirOf(actor) !== undefined;
  const awards = awardsOf(actor).map(({ id, points, reason }) => ({ id, points: signed(points), reason }));
  const entries = left !== null || storedLog(actor) ? logOf(actor, rules).entries : [];
  return {
    left: left === null ? "" : t("POOL.Growth.Left", { left }),
    overspent: overspentLabel(left ?? 0),
    spendings: isReplaced ? [] : spendingsOf(actor, rules).filter(({ points }) => points > 0),
    awards: awards.reverse(),
    purchases: entries.toReversed().map((entry) => ({
      points: say(counted(entry.points < 0 ? "POOL.Growth.PointsBack" : "POOL.Growth.Points", Math.abs(entry.points))),
      name: entry.name,
      change: changeLabel(entry),
      kind: t(`POOL.Growth.Kind.${kindOf(entry)}`),
      date: new Date(entry.at).toLocaleDateString(game.i18n.lang),
    })),
    showsLog: awards.length + entries.length > 0 || (game.user.isGM && left !== null),
    canReplace: game.user.isGM && !actor.isToken && modelOf(actor)?.isDefeated() === true && !isReplaced,
  };
}
