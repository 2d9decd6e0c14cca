// A check while it can still be changed: the roll dialog's state, and what a quick roll uses as it stands.
import { actorFrom } from "../../foundry/documents.ts";
import { isFighting, namesOf, Refusal } from "../../table/base/index.ts";
import { creatureFor, type CreatureModel, creatureOf } from "../data/creature.ts";
import { type FeatModel, featOf } from "../data/feat.ts";
import type { Harm } from "../data/fields.ts";
import { type GearModel, gearOf } from "../data/gear.ts";
import { itemBehind, itemSkillId } from "../data/skills.ts";
import { type Pace, PACES } from "../rules/check.ts";
import { USE_PERIODS, type UsePeriod, usesAllowed } from "../rules/powers.ts";
import { SAVE_DIFFICULTY, SAVES } from "../rules/recovery.ts";
import { houseRules } from "../settings.ts";
import type { Purpose } from "./check.ts";
import { targetedPatients, targetedUuids } from "./targets.ts";

export interface Draft extends Harm {
  purpose: Purpose | "opposed";
  /** A skill's id, or `""` for a bare pool of `dice`. */
  skill: string;
  dice: number;
  /** The id of the item attacked with. */
  weapon: string;
  /** A title in place of the skill's or weapon's name. */
  label: string;
  /** For the card: how a doubtful command was read. */
  warning?: string;
  /** 0 for no difficulty. */
  needed: number;
  /** The Defense to beat when an attack has no target. */
  defense: number | null;
  /** Offers that were ticked on or off, by id. */
  ticked: Record<string, boolean>;
  advantage: number;
  extraDice: number;
  extraSuccesses: number;
  pace: Pace;
  actions: number;
  /** UUIDs. */
  targets: string[];
  /** Whether losing an opposed check harms. */
  harms: boolean;
  period: UsePeriod;
  ambush: string;
}

export const powerOf = (actor: Actor | null, { skill }: Pick<Draft, "skill">): FeatModel | null =>
  featOf(itemBehind(actor, skill));

export function weaponOf(actor: Actor | null, { weapon }: Pick<Draft, "weapon">): FeatModel | GearModel | null {
  const item = weapon ? actor?.items.get(weapon) : undefined;
  return featOf(item) ?? gearOf(item);
}

/** Null for a period with no limit. */
export function usesLeft(creature: CreatureModel, power: FeatModel, period: UsePeriod): number | null {
  const allowed = usesAllowed(power.uses[period], creature.skill(itemSkillId(power.id))?.value ?? power.value);
  return allowed === null ? null : Math.max(0, allowed - creature.used(power, period));
}

/** The harm, or the pool healed, that the weapon or power is set up for. */
function loadPreset(actor: Actor | null, draft: Draft): void {
  const power = powerOf(actor, draft);
  const isHealing = draft.purpose === "heal";
  const ownPreset = power?.use === (isHealing ? "heal" : "harm") ? power.attack : undefined;
  const preset = ownPreset ?? (isHealing ? undefined : weaponOf(actor, draft)?.attack);
  const { harm = houseRules.read().commonHarm, pool = "life", condition = "" } = preset ?? {};
  Object.assign(draft, { harm, condition, pool: isHealing && pool === "actions" ? "life" : pool });
}

/** Sets what follows from the skill. A power is its own weapon, and spends the uses that come back soonest. */
export function chooseSkill(actor: Actor | null, draft: Draft, skill: string): void {
  const [creature, power] = [creatureOf(actor), powerOf(actor, { skill })];
  const left = (period: UsePeriod) => (creature && power ? usesLeft(creature, power, period) : null);
  const limited = USE_PERIODS.filter((period) => left(period) !== null);
  Object.assign(draft, { skill, period: limited.find((period) => left(period) !== 0) ?? limited[0] ?? "rest" });
  if (power && weaponOf(actor, draft)?.attack.skill !== skill) draft.weapon = "";
  if (power || draft.purpose === "heal") loadPreset(actor, draft);
}

/** Sets what follows from the purpose: who it is aimed at, what it must reach, and for healing the skill. */
export function choosePurpose(actor: Actor | null, draft: Draft, purpose: Draft["purpose"]): void {
  const heal = targetedPatients(actor);
  const others = targetedUuids().filter((uuid) => uuid !== actor?.uuid);
  const targets = { check: [], deathSave: [], guard: [], heal, attack: others, opposed: others.slice(0, 1) };
  const needed = purpose === "deathSave" || purpose === "heal" ? SAVE_DIFFICULTY : 0;
  Object.assign(draft, { purpose, needed, targets: targets[purpose] });
  const needsDoctor = purpose === "heal" && draft.skill !== "" && powerOf(actor, draft)?.use !== "heal";
  chooseSkill(actor, draft, needsDoctor ? "doctor" : draft.skill);
  loadPreset(actor, draft);
}

/** Healing has a difficulty only for stopping blood. With no patient chosen yet, it may be needed. */
export const mayStabilise = ({ targets }: Pick<Draft, "targets">): boolean =>
  targets.length === 0 || targets.some((uuid) => creatureOf(actorFrom(uuid))?.conditions.includes("bleeding"));

export const actionCost = (actor: Actor | null, pace: Pace): number =>
  actor && isFighting(actor) ? PACES[pace].actions : 0;

const POWER_PURPOSES = { utility: "check", harm: "attack", heal: "heal", defend: "guard" } as const;

/** The ways to start a roll that name no skill. */
const SHORTCUTS: Record<string, Pick<Draft, "skill" | "purpose">> = {
  attack: { skill: "combat", purpose: "attack" },
  heal: { skill: "doctor", purpose: "heal" },
  deathSave: { skill: SAVES.death, purpose: "deathSave" },
};

function startingPoint(actor: Actor | null, what: string): Pick<Draft, "skill" | "purpose"> & { weapon?: string } {
  if (!actor || !what) return { skill: "", purpose: "check" };
  const shortcut = Object.hasOwn(SHORTCUTS, what) ? SHORTCUTS[what] : undefined;
  if (shortcut) return shortcut;
  const creature = creatureFor(actor);
  const item = itemBehind(actor, what);
  const model = featOf(item) ?? gearOf(item);
  const power = creature.powers.find((one) => one === model);
  if (power) return { skill: what, purpose: POWER_PURPOSES[power.use] };
  const skill = model?.isAttack ? model.attack.skill : what;
  if (!creature.skill(skill)) throw new Refusal("PDB6.Refusal.NoSkill", namesOf(actor));
  if (model) return { skill, purpose: "attack", weapon: item?.id ?? "" };
  // With someone targeted, these two skills are almost always meant for them.
  if (skill === "combat" && targetedUuids().length > 0) return { skill, purpose: "attack" };
  return { skill, purpose: skill === "doctor" && targetedPatients(actor).length > 0 ? "heal" : "check" };
}

/** `what` is a skill's id, `item:<id>`, `attack`, `heal`, `deathSave`, or `""` for a bare pool. */
export function newDraft(actor: Actor | null, what: string, purpose?: Draft["purpose"]): Draft {
  const start = startingPoint(actor, what);
  const draft: Draft = {
    dice: 3,
    weapon: "",
    label: "",
    needed: 0,
    defense: null,
    ticked: {},
    advantage: 0,
    extraDice: 0,
    extraSuccesses: 0,
    pace: "normal",
    actions: start.purpose === "deathSave" ? 0 : actionCost(actor, "normal"),
    targets: [],
    harms: false,
    harm: "physical",
    pool: "life",
    condition: "",
    period: "rest",
    ambush: "",
    ...start,
  };

  choosePurpose(actor, draft, purpose ?? start.purpose);
  return draft;
}
