// Turns a draft into the check that a card stores.
import { sum } from "../../math/numbers.ts";
import { isFighting, namesOf, publicName, Refusal, t } from "../../table/base/index.ts";
import { creatureFor, type CreatureModel, creatureOf } from "../data/creature.ts";
import { enemyOf } from "../data/enemy.ts";
import { FeatModel, featOf } from "../data/feat.ts";
import { type GearModel, gearOf } from "../data/gear.ts";
import { itemSkillId, type KnownSkill } from "../data/skills.ts";
import { DIFFICULTIES, MAX_ADVANTAGE, MAX_DICE, type Modifier, PACES, totalPool } from "../rules/check.ts";
import { isSameGuard } from "../rules/defense.ts";
import { lacksProficiency } from "../rules/feats.ts";
import { powerCost } from "../rules/powers.ts";
import { canAct } from "../rules/vitals.ts";
import { houseRules } from "../settings.ts";
import { type CheckData, poolOf, type Purpose, type Side, type UsedPower } from "./check.ts";
import { actionCost, type Draft, newDraft, powerOf, usesLeft, weaponOf } from "./draft.ts";
import { type Offer, offersFor } from "./offers.ts";
import { shortened, snapshotTargets } from "./targets.ts";

/** More sources than this are added together, so that a card stays small. */
const MOST_OFFERS_NAMED = 6;

/** Whether the item needs a proficiency that its holder lacks. Enemies know their own gear. */
export function isUnfamiliar(creature: CreatureModel, { proficiency }: { proficiency: string }): boolean {
  const known = creature.feats
    .filter(({ kind }) => kind === "proficiency")
    .flatMap(({ name, subject }) => [name, subject]);
  return !enemyOf(creature.parent) && lacksProficiency(proficiency, known, houseRules.read());
}

/** A skill that needs training gives no roll without it, unless the dialog's box waives that. */
export const needsTraining = (skill: KnownSkill | undefined): boolean =>
  skill?.trainedOnly === true && skill.dice === 0;

function named(offers: readonly Offer[]): Modifier[] {
  const feats = offers.filter(({ dice = 0 }) => dice > 0);
  if (feats.length <= MOST_OFFERS_NAMED) return [...offers];
  const dice = sum(feats.map((offer) => offer.dice ?? 0));
  return [
    { label: t("PDB6.Roll.ManyFeats", { count: feats.length }), dice },
    ...offers.filter((one) => !feats.includes(one)),
  ];
}

function chosenModifiers({ advantage, extraDice, extraSuccesses, pace }: Draft, offers: readonly Offer[]): Modifier[] {
  const disadvantage = offers.filter(({ isDisadvantage }) => isDisadvantage).length - advantage;
  return [
    { label: advantage > 0 ? t("PDB6.Roll.Advantage") : t("PDB6.Roll.Disadvantage"), dice: advantage },
    { label: t("PDB6.Roll.DisadvantageCap", { most: MAX_ADVANTAGE }), dice: Math.max(0, disadvantage - MAX_ADVANTAGE) },
    { label: t("PDB6.Roll.Other"), dice: extraDice },
    { label: t(`PDB6.Pace.${pace}`), successes: PACES[pace].successes },
    { label: t("PDB6.Roll.Other"), successes: extraSuccesses },
  ];
}

function usedPower(creature: CreatureModel, draft: Draft): UsedPower | null {
  const power = powerOf(creature.parent, draft);
  if (!power) return null;
  const { id: item, refund, staminaWhenSpent, sanityCost } = power;
  return {
    item,
    period: draft.period,
    usesLeft: usesLeft(creature, power, draft.period),
    refund,
    staminaWhenSpent,
    sanityCost,
  };
}

/** The rules that this check would break. None of them stops it. */
function warningsFor(creature: CreatureModel, draft: Draft, offers: readonly Offer[]): string[] {
  const actor = creature.parent;
  const power = usedPower(creature, draft);
  const cost = power && powerCost({ ...power, margin: null });
  const helping = creature.feats.filter((feat) => feat.kind === "equipment" && offers.some(({ id }) => id === feat.id));
  const gear = [draft.purpose === "attack" ? weaponOf(actor, draft) : null, ...helping].flatMap((item) => item ?? []);
  const lacking = gear.find((item) => isUnfamiliar(creature, item));
  const idle = [powerOf(actor, draft), ...gear].find(
    (item): item is FeatModel => item instanceof FeatModel && !creature.isWorking(item),
  );
  const { conditions } = creature.vitals();
  const isHelpless = draft.purpose !== "deathSave" && !canAct(conditions);
  const isRepeat =
    draft.purpose === "guard" &&
    creature.guards.some((held) => isSameGuard(held, { kind: "skill", skill: draft.skill }));
  return [
    isHelpless && t("PDB6.Warning.CannotAct"),
    !isHelpless && conditions.includes("insane") && t("PDB6.Warning.Insane"),
    idle && t("PDB6.Warning.SwitchedOff", { name: shortened(idle.name) }),
    !isHelpless && isFighting(actor) && draft.actions > creature.actionCount().left && t("PDB6.Warning.NoActions"),
    lacking && t("PDB6.Warning.Proficiency", { proficiency: shortened(lacking.proficiency) }),
    cost?.overdrawn && t("PDB6.Warning.NoUses"),
    cost !== null && cost.stamina > 0 && t("PDB6.Warning.CostsStamina"),
    isRepeat && t("PDB6.Warning.SameGuard"),
  ].filter((warning) => typeof warning === "string");
}

export function buildCheck(actor: Actor | null, planned: Draft): Side {
  const creature = creatureOf(actor);
  // An ambush may have been sprung, or have lapsed, while the dialog was open.
  const isAmbushGone = planned.ambush !== "" && !creature?.ambushes.some(({ id }) => id === planned.ambush);
  const draft = isAmbushGone ? { ...planned, ambush: "", actions: actionCost(actor, planned.pace) } : planned;
  const skill = creature?.skill(draft.skill);
  if (draft.skill && !skill) throw new Refusal("PDB6.Refusal.NoSkill", actor ? namesOf(actor) : { name: "" });
  const isBarred = needsTraining(skill) && !draft.ticked.untrained;
  const offers = offersFor(creature, draft).filter(({ on }) => on);
  const modifiers = isBarred ? [] : [...named(offers), ...chosenModifiers(draft, offers)];
  const subject =
    (draft.purpose === "attack" && weaponOf(actor, draft)?.parent.name) || skill?.name || t("PDB6.Purpose.check");
  const check: Side = {
    name: actor ? publicName(actor) : game.user.name,
    title: shortened(draft.label || (draft.purpose === "deathSave" ? t("PDB6.Purpose.deathSave") : subject)),
    skill: shortened(skill?.name ?? ""),
    base: skill ? (needsTraining(skill) && !isBarred ? skill.value : skill.dice) : draft.dice,
    modifiers: modifiers
      .map(({ label, dice = 0, successes = 0 }) => ({ label: shortened(label), dice, successes }))
      .filter(({ dice, successes }) => dice !== 0 || successes !== 0),
    warnings: [
      ...(draft.warning && draft.needed === DIFFICULTIES.nearImpossible ? [draft.warning] : []),
      ...(isBarred ? [t("PDB6.Warning.Untrained")] : []),
      ...(isAmbushGone ? [t("PDB6.Warning.AmbushGone")] : []),
      ...(creature && skill ? warningsFor(creature, draft, offers) : []),
    ],
    // The fight may have ended while the dialog was open.
    actions: creature && !isBarred && isFighting(creature.parent) ? draft.actions : 0,
    ambush: draft.ambush,
    correction: 0,
    power: creature && !isBarred ? usedPower(creature, draft) : null,
  };
  const { dice, bonus } = poolOf(check);
  if (dice > MAX_DICE) throw new Refusal("PDB6.Refusal.TooManyDice", { max: MAX_DICE });
  if (Math.abs(bonus) > MAX_DICE) throw new Refusal("PDB6.Refusal.TooManySuccesses", { max: MAX_DICE });
  return check;
}

export function checkData(actor: Actor | null, draft: Draft, check: Side, purpose: Purpose): CheckData {
  const { harm, pool, condition, defense } = draft;
  const toHit = defense === null || draft.targets.length > 0 ? null : defense + 1;
  return {
    ...check,
    harm,
    pool,
    condition,
    purpose,
    needed: purpose === "attack" ? toHit : draft.needed || null,
    targets: snapshotTargets(draft.targets, purpose === "attack" ? harm : null),
    skillId: draft.skill,
    turn: creatureOf(actor)?.turnsReset ?? 0,
    // The house rule is about doctors; a healing power works at once.
    atRest: purpose === "heal" && houseRules.read().healing === "atRest" && !powerOf(actor, draft),
  };
}

/** The items that attack with some other skill. A harming power is a skill of its own. */
export function weaponsOf(actor: Actor): (FeatModel | GearModel)[] {
  const models = actor.items.contents.flatMap((item) => featOf(item) ?? gearOf(item) ?? []);
  return models.filter((model) => model.isAttack && !("kind" in model && model.kind === "power"));
}

/** The dice of this weapon or power, as a quick roll would have them. */
export function quickDice(actor: Actor, weapon: FeatModel | GearModel): number {
  const creature = creatureFor(actor);
  const id = itemSkillId(weapon.parent.id ?? "");
  const dice = (creature.skill(id) ?? creature.skill(weapon.attack.skill))?.dice ?? 0;
  if (dice === 0) return 0;
  const offers = offersFor(creature, newDraft(actor, id));
  return totalPool(
    dice,
    offers.filter(({ on }) => on),
  ).dice;
}
