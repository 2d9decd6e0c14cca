// What a draft comes to. The dialog shows it and the check is built from it; a choice that cannot apply is in neither.
import { actorFrom } from "../../foundry/documents.ts";
import { isFighting, isHidden } from "../../table/base/index.ts";
import { type CreatureModel, creatureOf } from "../data/creature.ts";
import { type FeatModel, featOf } from "../data/feat.ts";
import type { Harm } from "../data/fields.ts";
import { type GearModel, gearOf } from "../data/gear.ts";
import { itemBehind, itemSkillId, type KnownSkill } from "../data/skills.ts";
import { actionsFor } from "../rules/actions.ts";
import { harmableMeters, type HarmedMeter } from "../rules/attack.ts";
import { DIFFICULTIES, type Pace, PACES } from "../rules/check.ts";
import { USE_PERIODS, type UsePeriod, usesAllowed, usualPeriod } from "../rules/powers.ts";
import { isSkill } from "../rules/skills.ts";
import { houseRules } from "../settings.ts";
import { neededFor } from "./check.ts";
import type { Draft, FollowingChoices, PlainChoices } from "./draft.ts";
import { caughtWith } from "./targeting.ts";

export type Weapon = FeatModel | GearModel;

/** What there is to choose from. A list is empty, or a flag false, where that choice cannot apply. */
export interface OnOffer {
  skills: KnownSkill[];
  weapons: Weapon[];
  pools: HarmedMeter[];
  periods: UsePeriod[];
  paces: Pace[];
  difficulty: boolean;
  actions: boolean;
}

export interface Plan extends PlainChoices, FollowingChoices {
  weapon: Weapon | null;
  /** The power behind the skill. */
  power: FeatModel | null;
  /** In metres, or 0. */
  blast: number;
  /** UUIDs. A blast is centred on each, even on one who is spared. */
  aimedAt: string[];
  defense: number | null;
  pace: Pace;
  /** It is an attack, or an opposed check that harms the loser. */
  harms: boolean;
  ambush: string;
  /** The ambush was sprung, or lapsed, while the dialog was open. */
  isAmbushGone: boolean;
  readsD6AsDifficulty: boolean;
  onOffer: OnOffer;
}

const ifOffered = <T>(chosen: T | null, offered: readonly T[]): T | undefined => offered.find((one) => one === chosen);

const powerBehind = (actor: Actor | null, skill: string): FeatModel | null => featOf(itemBehind(actor, skill));

/** The items in use that attack with some other skill. A harming power is a skill of its own. */
export function weaponsOf(actor: Actor, askedFor = ""): Weapon[] {
  const models = actor.items.contents.flatMap((item) => featOf(item) ?? gearOf(item) ?? []);
  // One that was asked for by name stays, or the last grenade would turn into a punch.
  const isOffered = ({ isInUse, parent }: Weapon): boolean => isInUse || parent.id === askedFor;
  return models.filter((model) => model.isAttack && isOffered(model) && !("kind" in model && model.kind === "power"));
}

/** Null for a period with no limit. */
export function usesLeft(creature: CreatureModel, power: FeatModel, period: UsePeriod): number | null {
  const allowed = usesAllowed(power.uses[period], creature.skill(itemSkillId(power.id))?.value ?? power.value);
  return allowed === null ? null : Math.max(0, allowed - creature.used(power, period));
}

/** The items that a roll is made with. */
export const itemsOf = ({ weapon, power }: Plan): (Item | undefined)[] => [weapon?.parent, power?.parent];

/** What a move with no roll costs. */
export const actionCost = (actor: Actor): number => (isFighting(actor) ? PACES.normal.actions : 0);

/** Ruling: of the rulebook's skills and powers only Doctor and healing powers heal. The GM's own skills may too. */
const heals = (creature: CreatureModel, skill: string): boolean =>
  isSkill(skill) ? skill === "doctor" : (powerBehind(creature.parent, skill)?.use ?? "heal") === "heal";

type Means = Pick<Plan, "skill" | "weapon" | "power"> & Pick<OnOffer, "skills" | "weapons">;

function meansOf(creature: CreatureModel | null, draft: Draft, harms: boolean): Means {
  if (!creature || draft.skill === "") return { skill: "", weapon: null, power: null, skills: [], weapons: [] };
  const known = creature.skillList();
  const skills = draft.purpose === "heal" ? known.filter(({ id }) => heals(creature, id)) : known;
  const usable = weaponsOf(creature.parent, draft.weapon).filter(({ attack }) =>
    known.some(({ id }) => id === attack.skill),
  );
  const held = usable.find(({ parent }) => parent.id === draft.weapon);
  const chosen = draft.skill ?? held?.attack.skill ?? "combat";
  const skill = draft.purpose === "heal" && !skills.some(({ id }) => id === chosen) ? "doctor" : chosen;
  const power = powerBehind(creature.parent, skill);
  // A power is its own weapon, unless the weapon is one that works by that power.
  const weapon = held && harms && (!power || held.attack.skill === skill) ? held : null;
  return { skill, weapon, power, skills, weapons: harms ? usable : [] };
}

const blastOf = ({ power, weapon }: Pick<Means, "power" | "weapon">): number =>
  (power?.use === "harm" ? power : weapon)?.attack.blast ?? 0;

function aimOf({ purpose, targets, targeted, isReaction }: Draft): string[] {
  if (isReaction || purpose === "check" || purpose === "deathSave") return [];
  const usual = { attack: targeted.others, opposed: targeted.others, heal: targeted.patients, guard: [] }[purpose];
  const present = (targets ?? usual).filter((uuid) => creatureOf(actorFrom(uuid)));
  // The latest one chosen takes the place of any other.
  if (purpose === "guard" || purpose === "opposed") return targets ? present.slice(-1) : present.slice(0, 1);
  return present;
}

/** A hidden bystander is left out, since a line on the card would give it away. */
function isHit({ spared, added }: Draft, aimedAt: readonly string[], uuid: string): boolean {
  const actor = actorFrom(uuid);
  return !spared.includes(uuid) && ([...aimedAt, ...added].includes(uuid) || !(actor && isHidden(actor)));
}

/** What is harmed or healed: as the power or weapon is set up, unless the user chose otherwise. */
function harmOf(draft: Draft, { power, weapon }: Means, harms: boolean): Harm & Pick<OnOffer, "pools"> {
  const house = houseRules.read();
  const plain: Harm = { harm: house.commonHarm, pool: "life", condition: "" };
  if (draft.purpose === "heal" && power) {
    const usual = power.attack.pool === "actions" ? plain.pool : power.attack.pool;
    const pools = harmableMeters(house, usual).filter((pool) => pool !== "actions");
    return { ...plain, pool: ifOffered(draft.pool, pools) ?? usual, pools };
  }
  if (!harms) return { ...plain, pools: [] };
  const usual = power?.use === "harm" ? power.attack : (weapon?.attack ?? plain);
  const pools = harmableMeters(house, usual.pool);
  return {
    // No Defense counts in an opposed check, so its kind of harm is no choice.
    harm: draft.purpose === "attack" ? (draft.harm ?? usual.harm) : plain.harm,
    pool: ifOffered(draft.pool, pools) ?? usual.pool,
    condition: draft.condition ?? usual.condition,
    pools,
  };
}

function periodOf(
  creature: CreatureModel | null,
  power: FeatModel | null,
  chosen: UsePeriod | null,
): Pick<Plan, "period"> & Pick<OnOffer, "periods"> {
  const left = (period: UsePeriod): number | null => (creature && power ? usesLeft(creature, power, period) : null);
  const periods = USE_PERIODS.filter((period) => left(period) !== null);
  return { period: ifOffered(chosen, periods) ?? usualPeriod(left), periods };
}

/** Healing has a difficulty only for stopping blood. With no patient chosen yet, it may be needed. */
function hasDifficulty({ purpose }: Draft, targets: readonly string[]): boolean {
  if (purpose !== "heal") return purpose === "check" || purpose === "deathSave";
  return targets.length === 0 || targets.some((uuid) => creatureOf(actorFrom(uuid))?.conditions.includes("bleeding"));
}

export function planOf(actor: Actor | null, draft: Draft): Plan {
  const { purpose } = draft;
  const creature = creatureOf(actor);
  const harms = purpose === "attack" || (purpose === "opposed" && draft.harms);
  const means = meansOf(creature, draft, harms);
  const { skill, weapon, power, skills, weapons } = means;
  const { pools, ...harm } = harmOf(draft, means, harms);
  const { period, periods } = periodOf(creature, power, draft.period);
  const blast = purpose === "attack" ? blastOf(means) : 0;
  const aimedAt = aimOf(draft);
  const targets = caughtWith(aimedAt, blast).filter((uuid) => isHit(draft, aimedAt, uuid));
  const difficulty = hasDifficulty(draft, targets);
  const needed = neededFor(purpose, difficulty ? draft.needed : null) ?? 0;

  const ambush = creature?.ambushes.find(({ id }) => id === draft.ambush)?.id ?? "";
  const takesTime = purpose !== "deathSave";
  const paces = takesTime ? (Object.keys(PACES) as Pace[]) : [];
  const pace = ifOffered(draft.pace, paces) ?? "normal";
  const countsActions = takesTime && creature !== null && isFighting(creature.parent);
  // A bare pool is nobody's skill, and an ambush was paid for when it was set.
  const isFirstFree = draft.isReaction || skill === "" || ambush !== "";

  return {
    ...draft,
    ...harm,
    skill,
    weapon,
    power,
    harms,
    period,
    blast,
    aimedAt: blast ? aimedAt : targets,
    targets,
    needed,
    ambush,
    pace,
    defense: purpose === "attack" && targets.length === 0 ? draft.defense : null,
    actions: countsActions ? (draft.actions ?? actionsFor(pace, isFirstFree)) : 0,
    isAmbushGone: ambush !== draft.ambush,
    readsD6AsDifficulty: draft.readsD6AsDifficulty && needed === DIFFICULTIES.nearImpossible,
    onOffer: { skills, weapons, pools, periods, paces, difficulty, actions: countsActions },
  };
}
