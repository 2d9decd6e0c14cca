// Our rule: the rulebook leaves it to the GM when a harm goes, so this only suggests.
import { type Harm, hasRoom, type Tier, tierBelow } from "./harms.ts";

/** The days of rest in which a harm moves down from each track. A minor one heals. */
export const HEALING_DAYS: Readonly<Record<Tier, number>> = { minor: 3, major: 14, critical: 30 };

export interface RestedHarm extends Harm {
  /** The days of rest that it has had on its track. */
  days: number;
}

export interface HealingTerms {
  /** 0 is never. */
  times?: Partial<Record<Tier, number>>;
  hospital?: boolean;
}

export type Suggestion = "heal" | "ease" | null;

function earnedBy({ tier, kind, days }: RestedHarm, { times, hospital = false }: HealingTerms): Suggestion {
  const daysOn = (track: Tier): number => (times?.[track] ?? HEALING_DAYS[track]) || Infinity;
  const daysToHeal = (track: Tier | null): number => (track ? daysOn(track) + daysToHeal(tierBelow(track)) : 0);
  if (kind === "abstract" || daysOn(tier) === Infinity) return null;
  if (days >= daysToHeal(tier) || (hospital && tier === "minor" && kind === "physical")) return "heal";
  return days >= daysOn(tier) ? "ease" : null;
}

/** One for each harm, given minor ones first. A harm eases only if those before it leave room on the track below. */
export function suggestHealing(harms: readonly RestedHarm[], terms: HealingTerms = {}): Suggestion[] {
  const staying: Harm[] = [];
  return harms.map((harm) => {
    const earned = earnedBy(harm, terms);
    if (earned === "heal") return earned;
    const below = tierBelow(harm.tier);
    const eases = earned === "ease" && below !== null && hasRoom(staying, below);
    staying.push(eases ? { ...harm, tier: below } : harm);
    return eases ? "ease" : null;
  });
}
