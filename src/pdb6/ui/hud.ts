import type { HudRules } from "../../table/rolls/index.ts";
import { needsTraining } from "../checks/build.ts";
import { creatureFor } from "../data/creature.ts";
import { canAmbush } from "../rules/actions.ts";
import { canAct, METERS } from "../rules/vitals.ts";

export const prospectsOf: HudRules = (actor) => {
  const creature = creatureFor(actor);
  const { conditions } = creature.vitals();
  const skills = creature.skillList();
  const isDead = conditions.includes("dead");
  const isAble = canAct(conditions);
  return {
    isDead,
    canRoll(id) {
      if (id === "deathSave") return true;
      if (id === "ambush" && !skills.some(({ bought }) => canAmbush(bought))) return false;
      const skill = skills.find((one) => one.id === (id === "heal" ? "doctor" : id));
      if (isDead || needsTraining(skill)) return false;
      // Whoever cannot act may still have to resist something, with a skill that is no power.
      return isAble || (skill?.id === id && !id.startsWith("item:"));
    },
    canTake: (kind) => (kind === "actions" ? isAble : !isDead),
    hasLost(kind) {
      const meter = METERS.find((one) => one === kind);
      return meter ? creature[meter].lost > 0 : creature.turn.pending > 0;
    },
    hasUseFor: () => !isDead,
  };
};
