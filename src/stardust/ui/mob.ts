import { systemOf } from "../../foundry/documents.ts";
import { namesOf, Refusal, tokenOf } from "../../table/base/index.ts";
import type { MobRules } from "../../table/rolls/index.ts";
import { volleyCard } from "../cards/volley/card.ts";
import { draftAttack, needsBracket } from "../checks/attack-draft.ts";
import { buildAttack } from "../checks/attack.ts";
import { diceFor } from "../checks/dice.ts";
import { attackOdds } from "../checks/odds.ts";
import { skillItem } from "../checks/skills.ts";
import { creatureFor } from "../data/creature.ts";
import { WeaponModel } from "../data/weapon.ts";
import { spendsRerolls } from "../settings.ts";

export const mob: MobRules = {
  card: volleyCard,
  prepare(actor, what, target, isCaught) {
    const attacker = creatureFor(actor);
    const weapon = systemOf(actor.items.get(what.replace(/^item:/, "")), WeaponModel);
    if (!weapon) throw new Refusal("POOL.Refusal.Gone");
    const draft = draftAttack(attacker, weapon, [{ creature: creatureFor(target), token: tokenOf(target) }]);
    for (const shot of draft.shots.slice(1)) shot.isMade = isCaught(shot.subject?.uuid ?? "");
    if (needsBracket(draft)) throw new Refusal("POOL.Mob.UnknownRange", namesOf(actor));
    return draft.shots
      .filter(({ isMade }) => isMade)
      .map((shot) => {
        const { data } = buildAttack(attacker, weapon, draft, shot);
        const victims = shot.subject ? [shot.subject.uuid] : [];
        const { chance } = attackOdds(data);
        const isOutOfReach = data.attack?.outOfReach ?? false;
        const means = [weapon.parent, skillItem(attacker, draft.skill)];
        return { ...diceFor(data, spendsRerolls()), actor, data, means, victims, chance, isOutOfReach };
      });
  },
};
