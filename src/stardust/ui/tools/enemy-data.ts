// From the enemy maker's choices to data for an actor. The library must be loaded.
import { recordOf } from "../../../table/base/index.ts";
import { copyOfEntry, itemModelOf, libraryItem } from "../../../table/engine/index.ts";
import type { EnemySource } from "../../../table/features/index.ts";
import type { WeaponModel } from "../../data/weapon.ts";
import { attackStat, weaponGroup } from "../../rules/hit.ts";
import { STATS } from "../../rules/stats.ts";
import { type EnemyPlan, skillNamed, STOCK, withUuid } from "./enemy-plan.ts";

/** Ours: a weapon that spends itself or ammunition comes with enough for this many attacks. */
const ATTACKS_CARRIED = 6;

const copyWith = (item: Item, system: object): object => foundry.utils.mergeObject(copyOfEntry(item), { system });

/** Ammunition that the library lacks is made as plain gear. */
function ammunitionFor({ usage }: WeaponModel): object[] {
  const name = usage?.spends === "ammunition" ? usage.ammunition.trim() : "";
  if (!usage || !name) return [];
  const entry = libraryItem("stardustGear", name);
  const quantity = Math.ceil((usage.count * ATTACKS_CARRIED) / (itemModelOf(entry)?.charges.max || 1));
  return [entry ? copyWith(entry, { quantity }) : { name, type: "stardustGear", system: { quantity } }];
}

/** So is a skill that the library lacks, since the weapon finds it by name. */
function skillFor({ skill, stat, ranged }: WeaponModel, points: number): object[] {
  const name = skill.trim();
  if (!name) return [];
  const entry = skillNamed(name);
  const system = { points, stat: stat || attackStat(ranged), groups: [weaponGroup(ranged)], tags: ["combat"] };
  return [entry ? copyWith(entry.parent, { points }) : { name, type: "stardustSkill", system }];
}

function armedWith(weapon: WeaponModel, points: number): object[] {
  const quantity = weapon.usage?.spends === "itself" ? weapon.usage.count * ATTACKS_CARRIED : 1;
  return [copyWith(weapon.parent, { quantity, equipped: true }), ...ammunitionFor(weapon), ...skillFor(weapon, points)];
}

/** One such enemy. Writes nothing. */
export function enemyData(plan: EnemyPlan): EnemySource {
  const { name, points, outAt } = plan;
  const weapon = withUuid(STOCK.weapon(), plan.weapon);
  const armour = withUuid(STOCK.armour(), plan.armour);
  const skill = withUuid(STOCK.skill(), plan.skill);
  const items = [
    ...(weapon ? armedWith(weapon, points) : []),
    ...(armour ? [copyWith(armour.parent, { quantity: 1, equipped: true })] : []),
    ...(skill && skill !== skillNamed(weapon?.skill ?? "") ? [copyWith(skill.parent, { points })] : []),
  ];
  // A weapon that names no skill is rolled with its group.
  const groups = weapon && !weapon.skill.trim() ? [{ id: weaponGroup(weapon.ranged), points }] : [];
  const stats = recordOf(STATS, (stat) => ({ value: plan.stats[stat] }));
  return { name, type: "stardustNpc", system: { stats, groups, outAt }, items };
}
