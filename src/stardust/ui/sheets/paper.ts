import { t } from "../../../table/base/index.ts";
import { type BelongingRow, belongingRow, usesCredits } from "../../../table/ui/index.ts";
import { dealtOutcome } from "../../checks/attack.ts";
import type { CreatureModel } from "../../data/creature.ts";
import { describeOutcome, WeaponModel } from "../../data/weapon.ts";
import { type AbilitiesView, abilitiesView } from "./abilities-view.ts";
import { type VitalsView, vitalsView } from "./vitals-view.ts";

const STRIKING = ["graze", "hit", "criticalHit"] as const;
const spareLines = (count: number): number[] => Array.from({ length: count }, () => 0);

export interface PaperView extends AbilitiesView, VitalsView {
  name: string;
  favorite: string;
  credits: string | false;
  weapons: (BelongingRow & { outcomes: string[] })[];
  qualities: string[];
  /** One entry for each empty line. */
  spare: Record<"skills" | "weapons" | "lines", number[]>;
}

/** The printed page. A blank one keeps the same boxes, with more empty lines to write on. */
export function paperView(creature: CreatureModel, blank: boolean): PaperView {
  const weapons = creature.owned(WeaponModel).map((weapon) => ({
    ...belongingRow(weapon),
    outcomes: STRIKING.map((quality) => describeOutcome(dealtOutcome(weapon.outcomes[quality], creature))),
  }));
  return {
    ...abilitiesView(creature),
    ...vitalsView(creature),
    name: creature.parent.name,
    favorite: creature.favorite,
    credits: usesCredits(creature.parent) && `${creature.credits}`,
    weapons,
    qualities: STRIKING.map((quality) => t(`STARDUST.Quality.${quality}`)),
    spare: { skills: spareLines(blank ? 12 : 3), weapons: spareLines(blank ? 4 : 1), lines: spareLines(blank ? 5 : 2) },
  };
}
