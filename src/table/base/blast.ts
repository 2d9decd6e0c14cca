// Ours: neither rulebook has blasts. They are worked out from where tokens stand, as v13 and v14 differ on templates.
import { toMetres } from "../../math/lengths.ts";
import { isContainer } from "./containers.ts";
import { gapBetween } from "./distance.ts";
import { isHidden } from "./hidden.ts";
import { notify } from "./refusal.ts";
import { t } from "./text.ts";

function metresBetween(one: TokenDocument, other: TokenDocument): number {
  const gap = gapBetween(one, other);
  return (gap && toMetres(gap.distance, gap.units)) ?? Infinity;
}

/** A player's list must not give away who is hiding nearby, or stands behind a wall or in the dark. */
function mayBeListed({ actor, hidden, object }: TokenDocument): boolean {
  if (!actor || actor.statuses.has("dead") || isContainer(actor)) return false;
  return game.user.isGM || (!hidden && !isHidden(actor) && (actor.hasPlayerOwner || object?.isVisible !== false));
}

/** The tokens aimed at, then all others within `radius` metres of one of them, nearest first. Each actor once. */
export function withBlast(aimedAt: readonly TokenDocument[], radius: number): TokenDocument[] {
  const others = radius > 0 ? (aimedAt[0]?.parent?.tokens.filter(mayBeListed) ?? []) : [];
  const caught = others
    .map((token) => ({ token, metres: Math.min(...aimedAt.map((centre) => metresBetween(centre, token))) }))
    .filter(({ metres }) => metres <= radius)
    .sort((one, other) => one.metres - other.metres);
  const all = [...aimedAt, ...caught.map(({ token }) => token)];
  return all.filter((token, at) => all.findIndex(({ actor }) => actor === token.actor) === at);
}

/** Says so if the scene's unit is unknown, where a blast reaches only those aimed at. */
export function warnOfUnknownUnit(aimedAt: readonly TokenDocument[], radius: number): void {
  const units = aimedAt[0]?.parent?.grid.units;
  if (radius > 0 && units !== undefined && toMetres(1, units) === null) notify(t("POOL.Blast.UnknownUnit", { units }));
}
