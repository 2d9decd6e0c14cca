import type { HudRules } from "../../table/rolls/index.ts";
import { skillId } from "../checks/skills.ts";
import { creatureFor } from "../data/creature.ts";
import { SkillModel } from "../data/items.ts";
import { METERS } from "../rules/meters.ts";
import { STATS } from "../rules/stats.ts";
import { TREATMENTS } from "../rules/treatment.ts";

export const prospectsOf: HudRules = (actor) => {
  const creature = creatureFor(actor);
  const pools = creature.pools();
  const isDead = creature.conditions.includes("dead");
  const isUnusable = (id: string): boolean => STATS.some((stat) => stat === id && pools[stat] === "X");
  const skills = creature.owned(SkillModel).map(skillId);
  const isDeed = (id: string): boolean =>
    (id.startsWith("item:") && !skills.includes(id)) || TREATMENTS.some((treatment) => treatment === id);
  return {
    isDead,
    canRoll(id) {
      // A coin is nobody's roll.
      if (isDead || id === "coin" || isUnusable(id)) return false;
      // Whoever is out of the fight can still be asked for a check.
      return !creature.isDefeated() || !isDeed(id);
    },
    canTake: () => !isDead,
    hasLost: (kind) => METERS.some((meter) => meter === kind && creature[meter].value > 0),
    hasUseFor: (tool) => (tool === "tend" ? creature.harms.length + creature.statuses.length > 0 : !isDead),
  };
};
