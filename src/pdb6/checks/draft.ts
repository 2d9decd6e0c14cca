// What the user has chosen for a roll, and nothing that follows from it. `plan.ts` works out the rest.
import { namesOf, Refusal } from "../../table/base/index.ts";
import { requireInUse } from "../../table/engine/index.ts";
import { creatureFor } from "../data/creature.ts";
import { featOf } from "../data/feat.ts";
import type { Harm } from "../data/fields.ts";
import { gearOf } from "../data/gear.ts";
import { itemBehind } from "../data/skills.ts";
import type { Pace } from "../rules/check.ts";
import type { UsePeriod } from "../rules/powers.ts";
import { SAVES } from "../rules/recovery.ts";
import type { Purpose } from "./check.ts";
import { targetedPatients, targetedUuids } from "./targeting.ts";

/** Choices that need no other to make sense. */
export interface PlainChoices {
  purpose: Purpose | "opposed";
  /** The size of a bare pool. */
  dice: number;
  /** A title in place of the skill's or weapon's name. */
  label: string;
  /** Offers that were ticked on or off, by id. */
  ticked: Record<string, boolean>;
  advantage: number;
  extraDice: number;
  extraSuccesses: number;
}

/** Choices that follow from others until the user makes them. */
export interface FollowingChoices extends Harm {
  /** A skill's id, or `""` for a bare pool. */
  skill: string;
  /** The successes that pass, or 0 for no difficulty. */
  needed: number;
  actions: number;
  /** UUIDs. In a draft they are those aimed at, and a plan adds whoever a blast catches. */
  targets: string[];
  period: UsePeriod;
}

type Unmade<Choices> = { [Name in keyof Choices]: Choices[Name] | null };

export interface Draft extends PlainChoices, Unmade<FollowingChoices> {
  /** The id of the item to attack with. */
  weapon: string;
  /** The UUIDs of those who were taken off a blast's list. */
  spared: string[];
  /** The UUIDs of those who were added by hand, which a hidden bystander must be. */
  added: string[];
  /** The Defense to beat when an attack has no target. */
  defense: number | null;
  pace: Pace;
  /** Whether losing an opposed check harms. */
  harms: boolean;
  /** The id of the ambush to spring. */
  ambush: string;
  /** It answers the GM's request or someone's challenge. */
  isReaction: boolean;
  /** Its difficulty comes from a command such as `4d6`, which may have meant the dice's sides. */
  readsD6AsDifficulty: boolean;
  /** Whom the user had targeted as the roll began. */
  targeted: { others: string[]; patients: string[] };
}

const FOLLOWERS: Record<string, readonly (keyof FollowingChoices)[]> = {
  purpose: ["needed", "targets", "pool"],
  weapon: ["skill", "harm", "pool", "condition"],
  skill: ["period", "harm", "pool", "condition"],
  pace: ["actions"],
};

/** After a new choice, those that depend on it follow it again. */
export function letFollow(draft: Draft, chosen: string): void {
  for (const name of FOLLOWERS[chosen] ?? []) draft[name] = null;
  if (chosen === "purpose") draft.spared = [];
  // A skill that was chosen for another kind of roll does not fire the weapon.
  if (chosen === "purpose" && draft.purpose === "attack" && draft.weapon) letFollow(draft, "weapon");
  // Nor does a weapon that was out of view come back to arm the skill of a contest.
  const beginsToHarm = ["purpose", "harms"].includes(chosen) && draft.purpose === "opposed" && draft.harms;
  if (beginsToHarm && draft.skill !== null) draft.weapon = "";
}

type Start = Pick<Draft, "skill" | "purpose"> & { weapon?: string };

const POWER_PURPOSES = { utility: "check", harm: "attack", heal: "heal", defend: "guard" } as const;

/** The ways to start a roll that name no skill. */
const SHORTCUTS: Record<string, Start> = {
  attack: { skill: null, purpose: "attack" },
  heal: { skill: "doctor", purpose: "heal" },
  deathSave: { skill: SAVES.death, purpose: "deathSave" },
};

function startOf(actor: Actor | null, what: string, { others, patients }: Draft["targeted"]): Start {
  if (!actor || !what) return { skill: "", purpose: "check" };
  const shortcut = Object.hasOwn(SHORTCUTS, what) ? SHORTCUTS[what] : undefined;
  if (shortcut) return shortcut;
  const creature = creatureFor(actor);
  const item = itemBehind(actor, what);
  const model = featOf(item) ?? gearOf(item);
  if (model) requireInUse(model);
  const power = creature.powers.find((one) => one === model);
  if (power) return { skill: what, purpose: POWER_PURPOSES[power.use] };
  const skill = model?.isAttack ? model.attack.skill : what;
  if (!creature.skill(skill)) throw new Refusal("PDB6.Refusal.NoSkill", namesOf(actor));
  if (model) return { skill: null, purpose: "attack", weapon: item?.id ?? "" };
  // With someone targeted, these two skills are almost always meant for them.
  if (skill === "combat" && others.length > 0) return { skill, purpose: "attack" };
  return { skill, purpose: skill === "doctor" && patients.length > 0 ? "heal" : "check" };
}

/** Every road starts here. `what` is a skill's id, `item:<id>`, `attack`, `heal`, `deathSave`, or `""` for a bare pool. */
export function newDraft(actor: Actor | null, what: string, purpose?: Draft["purpose"]): Draft {
  const targeted = {
    others: targetedUuids().filter((uuid) => uuid !== actor?.uuid),
    patients: targetedPatients(actor),
  };
  return {
    dice: 3,
    label: "",
    ticked: {},
    advantage: 0,
    extraDice: 0,
    extraSuccesses: 0,
    needed: null,
    actions: null,
    targets: null,
    period: null,
    harm: null,
    pool: null,
    condition: null,
    weapon: "",
    spared: [],
    added: [],
    defense: null,
    pace: "normal",
    harms: false,
    ambush: "",
    isReaction: false,
    readsD6AsDifficulty: false,
    targeted,
    ...startOf(actor, what, targeted),
    ...(purpose && { purpose }),
  };
}
