import { counted, say, t } from "../../table/base/index.ts";
import type { Rollable } from "../../table/rolls/index.ts";
import { rerollsOf } from "../checks/build.ts";
import { skillId } from "../checks/skills.ts";
import { creatureOf } from "../data/creature.ts";
import { SkillModel } from "../data/items.ts";
import { WeaponModel } from "../data/weapon.ts";
import { STATS } from "../rules/stats.ts";
import { TREATMENTS } from "../rules/treatment.ts";
import { worldGroups } from "../settings.ts";

export function rollables(actor: Actor): Rollable[] {
  const creature = creatureOf(actor);
  if (!creature) return [];
  const pools = creature.pools();
  const rerolls = (count: number): string => say(counted("STARDUST.Rerolls", count));
  const under = (key: string, all: Omit<Rollable, "group">[]): Rollable[] =>
    all.map((one) => ({ ...one, group: t(key) }));
  const weapons = creature
    .owned(WeaponModel)
    .filter(({ isInUse }) => isInUse)
    .map(({ parent, accuracy }) => ({
      id: `item:${parent.id}`,
      label: parent.name,
      detail: t("STARDUST.Fact.Accuracy", { accuracy }),
      isAttack: true,
    }));
  const skills = creature
    .owned(SkillModel)
    .map((skill) => ({ id: skillId(skill), label: skill.parent.name, detail: rerolls(rerollsOf(creature, skill)) }));
  const groups = worldGroups()
    .filter(({ id }) => creature.groupPoints(id) > 0)
    .map(({ id, name }) => ({ id: `group:${id}`, label: name, detail: rerolls(creature.groupPoints(id)) }));
  return [
    ...under("STARDUST.Sheet.Weapons", weapons),
    ...under(
      "STARDUST.Sheet.Stats",
      STATS.map((id) => ({ id, label: t(`STARDUST.Stat.${id}`), detail: `${pools[id]}` })),
    ),
    ...under("STARDUST.Sheet.Skills", skills),
    ...under("STARDUST.Sheet.Groups", groups),
    ...under(
      "STARDUST.Sheet.Treatment",
      TREATMENTS.map((id) => ({ id, label: t(`STARDUST.Treatment.${id}`) })),
    ),
    ...under("STARDUST.Coin.Chance", [{ id: "coin", label: t("STARDUST.Coin.Title") }]),
  ];
}
