// From a role and a threat to an enemy's figures and kit. The library must be loaded.
import { systemOf } from "../../../foundry/documents.ts";
import { t } from "../../../table/base/index.ts";
import { libraryItem, libraryModels, loadLibrary } from "../../../table/engine/index.ts";
import { GearModel, SkillModel } from "../../data/items.ts";
import { WeaponModel } from "../../data/weapon.ts";
import { type EnemyFigures, enemyFigures, type Role, ROLE_TABLE, type Threat } from "../../rules/enemies.ts";
import { armourFor, protectionOf, weaponFor } from "../../rules/enemy-kit.ts";

export const KIT_PARTS = ["weapon", "armour", "skill"] as const;
export type KitPart = (typeof KIT_PARTS)[number];

/** The UUIDs of library entries, or blank for none. The weapon's own skill comes with the weapon. */
export type Kit = Record<KitPart, string>;

export interface EnemyPlan extends EnemyFigures, Kit {
  name: string;
  role: Role;
  threat: Threat;
}

export const loadKit = (): Promise<unknown> => loadLibrary("stardustWeapon", "stardustGear", "stardustSkill");

/** What the library offers for each part. Gear that is used up is no armour, whatever it does meanwhile. */
export const STOCK = {
  weapon: (): WeaponModel[] => libraryModels("stardustWeapon", WeaponModel),
  armour: (): GearModel[] =>
    libraryModels("stardustGear", GearModel).filter(
      (gear) => protectionOf(gear.modifiers) > 0 && gear.usage?.spends !== "itself",
    ),
  skill: (): SkillModel[] => libraryModels("stardustSkill", SkillModel),
};

export const withUuid = <M extends { parent: Item }>(all: M[], uuid: string): M | undefined =>
  all.find(({ parent }) => parent.uuid === uuid);

export const skillNamed = (name: string): SkillModel | undefined =>
  systemOf(libraryItem("stardustSkill", name), SkillModel) ?? undefined;

function knackOf(role: Role): SkillModel | undefined {
  const { knack, second } = ROLE_TABLE[role];
  const weaponSkills = new Set(STOCK.weapon().map(({ skill }) => skill));
  const fights = ({ tags, parent }: SkillModel): boolean => tags.includes("combat") || weaponSkills.has(parent.name);
  return skillNamed(knack) ?? STOCK.skill().find((skill) => skill.stat === second && !fights(skill));
}

/** A weapon that is gone once thrown is a last resort. */
function usualWeapon(role: Role, threat: Threat): WeaponModel | undefined {
  const lasting = STOCK.weapon().filter(({ usage }) => usage?.spends !== "itself");
  return weaponFor(role, threat, lasting) ?? weaponFor(role, threat, STOCK.weapon());
}

/** The usual enemy of this role and threat, but for the parts of its kit that are `chosen`. */
export function planEnemy(role: Role, threat: Threat, chosen: Partial<Kit> = {}): EnemyPlan {
  const {
    weapon = usualWeapon(role, threat)?.parent.uuid ?? "",
    armour = armourFor(role, threat, STOCK.armour())?.parent.uuid ?? "",
    skill = knackOf(role)?.parent.uuid ?? "",
  } = chosen;
  const name = t("STARDUST.Maker.DefaultName", {
    role: t(`STARDUST.Role.${role}`),
    threat: t(`STARDUST.Threat.${threat}`),
  });
  const figures = enemyFigures(role, threat, withUuid(STOCK.weapon(), weapon)?.poolStat());
  return { name, role, threat, weapon, armour, skill, ...figures };
}
