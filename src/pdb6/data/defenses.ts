import { actorFrom } from "../../foundry/documents.ts";
import { publicName, t } from "../../table/base/index.ts";
import type { DefensePart } from "../rules/defense.ts";
import { featDefense } from "../rules/feats.ts";
import type { HarmType } from "../rules/house.ts";
import { houseRules } from "../settings.ts";
import type { Guard } from "./creature-data.ts";
import { type CreatureModel, creatureOf } from "./creature.ts";
import { protectors } from "./protectors.ts";

export interface GivenGuard {
  guard: Guard;
  giver: CreatureModel;
}

/** The defensive actions that protect someone: their own, and their allies'. */
export function guardsOn(creature: CreatureModel): GivenGuard[] {
  const allies = [...protectors].flatMap((uuid) => creatureOf(actorFrom(uuid)) ?? []);
  const given = (giver: CreatureModel, ally: string | null): GivenGuard[] =>
    giver.standingGuards.filter((guard) => guard.ally === ally).map((guard) => ({ guard, giver }));
  return [...given(creature, ""), ...allies.flatMap((ally) => given(ally, creature.parent.uuid))];
}

export function guardName({ guard, giver }: GivenGuard): string {
  return (guard.kind === "skill" && giver.skill(guard.skill)?.name) || t(`PDB6.Guard.${guard.kind}`);
}

/** Every source of someone's Defense, ticked where it stops this harm. */
export function defenseParts(creature: CreatureModel, harm: HarmType): DefensePart[] {
  const house = houseRules.read();
  const base = creature.flatDefense;
  const worn = creature.featsInUse.flatMap((feat): DefensePart[] => {
    const protection = featDefense(feat, harm, house);
    if (!protection) return [];
    const source = feat.kind === "trait" ? "trait" : "equipment";
    return [{ source, label: feat.name, value: protection.value, on: protection.relevant && creature.isWorking(feat) }];
  });
  const guards = guardsOn(creature).map((given): DefensePart => {
    const name = guardName(given);
    const label = given.guard.ally ? t("PDB6.Guard.From", { name, giver: publicName(given.giver.parent) }) : name;
    return { source: "action", label, value: given.guard.value, on: true };
  });
  return [
    ...(base ? [{ source: "base" as const, label: t("PDB6.Defense.Base"), value: base, on: true }] : []),
    ...worn,
    ...guards,
  ];
}
