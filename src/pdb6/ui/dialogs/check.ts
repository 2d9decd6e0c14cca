import { actorFrom } from "../../../foundry/documents.ts";
import type { Mode } from "../../../foundry/modes.ts";
import { candidates, nameOf, percent, seesDetailsOf, shownName, signed, t } from "../../../table/base/index.ts";
import type { RollChoice } from "../../../table/rolls/index.ts";
import {
  type Applying,
  askRoll,
  documentOptions,
  optionsOf,
  type RollSummary,
  type SelectOption,
  type Tick,
} from "../../../table/ui/index.ts";
import { conditionOptions, harmOptions, skillOptions } from "../../cards/choices.ts";
import { buildCheck, needsTraining } from "../../checks/build.ts";
import { poolOf, type Side, warningsOf } from "../../checks/check.ts";
import { type Draft, letFollow } from "../../checks/draft.ts";
import { oddsOf } from "../../checks/odds.ts";
import { type Offer, offersFor } from "../../checks/offers.ts";
import { type Plan, planOf, usesLeft } from "../../checks/plan.ts";
import { distanceLabel, distanceTo, optimalRange } from "../../checks/range.ts";
import { assertFewTargets } from "../../checks/targeting.ts";
import { defenseOfTarget, snapshotTargets } from "../../checks/targets.ts";
import { creatureOf } from "../../data/creature.ts";
import type { Harm } from "../../data/fields.ts";
import { diceLabel, difficultyLabel, meterLabel, modifierLabel, stakesLabel } from "../../data/labels.ts";
import { rangeLabel } from "../../data/range.ts";
import { DIFFICULTIES, DIFFICULTY_NAMES, MAX_ADVANTAGE, MAX_DICE, odds, type Pool } from "../../rules/check.ts";
import type { UsePeriod } from "../../rules/powers.ts";
import { GAME_ID } from "../../settings.ts";

/** The other side of an opposed check that is being answered. */
interface Challenge {
  successes: number;
  stakes: Harm | null;
}

/** `adding` is the select that adds a target. */
type State = Draft & { adding: string };

interface AimView {
  label: string;
  prompt: string;
  chosen: { uuid: string; name: string; defense: string | false; distance: string }[];
  others: SelectOption[];
  /** The blast and the optimal range, in words. */
  range: string;
}

interface ControlsView extends Record<"diceOffers" | "successOffers", (Offer & { amount: string })[]> {
  purposes: Tick[];
  /** True under the name of the purpose. */
  is: Record<string, boolean>;
  skills: SelectOption[];
  weapons: SelectOption[];
  /** The id of the one in use. */
  weapon: string;
  isUntrained: boolean;
  aim: AimView | false;
  harm: Record<"types" | "conditions", SelectOption[]> | false;
  pools: SelectOption[];
  periods: SelectOption[];
  advantages: Tick[];
  paces: SelectOption[];
  max: number;
}

interface DifficultyRow {
  needed: number;
  label: string;
  chance: string;
  on: boolean;
}

interface CheckDialogView extends ControlsView, RollSummary {
  plan: Plan;
  stakes: string;
  difficulties: DifficultyRow[] | false;
  totals: { dice: number; bonus: string };
}

const OFFERED_PURPOSES = ["check", "attack", "opposed", "guard", "heal"] as const;

function difficultyRows(plan: Plan, pool: Pool): DifficultyRow[] {
  const row = (needed: number, label: string): DifficultyRow => ({
    needed,
    label,
    chance: percent(odds({ ...pool, needed })),
    on: needed === plan.needed,
  });
  const rows = [
    ...(plan.purpose === "check" ? [row(0, t("PDB6.None"))] : []),
    ...DIFFICULTY_NAMES.map((name) => row(DIFFICULTIES[name], t(`PDB6.Difficulty.${name}`))),
  ];
  // A command may ask for more than any difficulty with a name.
  return rows.some(({ on }) => on) ? rows : [...rows, row(plan.needed, difficultyLabel(plan.needed))];
}

function aimView(actor: Actor | null, plan: Plan): AimView {
  const isAttack = plan.purpose === "attack";
  const optimal = optimalRange(plan);
  const howFar = (uuid: string): string => {
    const distance = isAttack && distanceTo(actor, uuid);
    return distance ? distanceLabel(distance) : "";
  };
  const chosen = snapshotTargets(plan.targets, isAttack ? plan.harm : null).map((target) => ({
    uuid: target.actor,
    name: shownName(target.actor, target.name),
    distance: howFar(target.actor),
    defense:
      isAttack &&
      seesDetailsOf(actorFrom(target.actor)) &&
      t("PDB6.Defense.Total", { defense: defenseOfTarget(target) }),
  }));
  const others = candidates(GAME_ID).filter(
    ({ uuid }) => !plan.targets.includes(uuid) && (plan.purpose === "heal" || uuid !== actor?.uuid),
  );
  const isTaken = chosen.length > 0 && (plan.purpose === "guard" || plan.purpose === "opposed");
  return {
    label: t(`PDB6.Aim.${plan.purpose}`),
    prompt: isTaken ? t("PDB6.AimPrompt.instead") : t(`PDB6.AimPrompt.${plan.purpose}`),
    chosen,
    others: documentOptions(others),
    range: [plan.blast && t("POOL.Blast.Fact", { metres: plan.blast }), optimal && rangeLabel(optimal)]
      .filter(Boolean)
      .join(" · "),
  };
}

function periodOptions(actor: Actor | null, { power, onOffer }: Plan): SelectOption[] {
  const creature = creatureOf(actor);
  if (!creature || !power) return [];
  const label = (period: UsePeriod): string =>
    t("PDB6.Roll.UsesLeft", { period: t(`PDB6.Uses.${period}`), left: usesLeft(creature, power, period) ?? 0 });
  return optionsOf(onOffer.periods, label);
}

function controlsView(actor: Actor | null, plan: Plan, isAnswer: boolean): ControlsView {
  const { purpose, onOffer } = plan;
  const creature = creatureOf(actor);
  const offers = offersFor(creature, plan).map((offer) => ({ ...offer, amount: modifierLabel(offer) }));
  const isFixed = isAnswer || purpose === "deathSave" || plan.ambush !== "";
  const purposes = isFixed ? [] : OFFERED_PURPOSES.filter((id) => creature || id !== "guard");
  const steps = Array.from({ length: MAX_ADVANTAGE * 2 + 1 }, (_, index) => index - MAX_ADVANTAGE);
  return {
    purposes: purposes.map((id) => ({ id, label: t(`PDB6.Purpose.${id}`), on: id === purpose })),
    is: isAnswer ? {} : { [purpose]: true },
    skills: skillOptions(onOffer.skills, plan.skill),
    weapons: onOffer.weapons.map(({ parent }) => ({ id: parent.id ?? "", label: parent.name })),
    weapon: plan.weapon?.parent.id ?? "",
    isUntrained: needsTraining(creature?.skill(plan.skill)),
    aim: !isAnswer && purpose !== "check" && purpose !== "deathSave" && aimView(actor, plan),
    harm: plan.harms && { types: harmOptions(plan.harm), conditions: conditionOptions(plan.condition) },
    pools: optionsOf(onOffer.pools, meterLabel),
    periods: periodOptions(actor, plan),
    // What the scene ticked comes first, since the end of a long list is out of view.
    diceOffers: offers
      .filter(({ dice }) => dice)
      .toSorted((one, other) => Number(!one.isFromScene) - Number(!other.isFromScene)),
    successOffers: offers.filter(({ successes }) => successes),
    advantages: steps.map((id) => ({ id, label: id === 0 ? "0" : signed(id), on: id === plan.advantage })),
    paces: optionsOf(onOffer.paces, (id) => t(`PDB6.Pace.${id}`)),
    max: MAX_DICE,
  };
}

function applyingTo({ skill, base, modifiers, actions }: Side): Applying[] {
  return [
    ...(skill ? [{ label: skill, change: diceLabel(base) }] : []),
    ...modifiers.map((modifier) => ({ label: modifier.label, change: modifierLabel(modifier) })),
    ...(actions > 0 ? [{ label: t("PDB6.Roll.ActionsSpent"), change: `${actions}` }] : []),
  ];
}

function dialogView(actor: Actor | null, plan: Plan, challenge?: Challenge): CheckDialogView {
  assertFewTargets(plan.targets);
  const check = buildCheck(actor, plan);
  const pool = poolOf(check);
  const chances = oddsOf(plan, pool, challenge?.successes ?? null);
  const warnings = warningsOf({ ...check, readsD6AsDifficulty: plan.readsD6AsDifficulty });
  const controls = controlsView(actor, plan, challenge !== undefined);
  return {
    ...controls,
    applying: applyingTo(check),
    unticked: controls.diceOffers.filter(({ on, isDisadvantage }) => !on && !isDisadvantage).map(({ label }) => label),
    plan,
    stakes: challenge?.stakes ? stakesLabel(challenge.stakes) : "",
    difficulties: plan.onOffer.difficulty && difficultyRows(plan, pool),
    totals: { dice: pool.dice, bonus: signed(pool.bonus) },
    // Beside the odds they stay in view, however far the controls scroll.
    odds: { ...chances, notes: [...warnings.map((warning) => `⚠ ${warning}`), ...(chances.notes ?? [])] },
  };
}

/** One who was spared goes back on the list. Anyone else is aimed at. */
function addTarget(actor: Actor | null, draft: Draft, uuid: string): void {
  draft.spared = draft.spared.filter((one) => one !== uuid);
  draft.added.push(uuid);
  const { aimedAt, targets } = planOf(actor, draft);
  if (!targets.includes(uuid)) draft.targets = [...aimedAt, uuid];
}

/** A blast stays where it was aimed, until nobody is left in it. */
function dropTarget(actor: Actor | null, draft: Draft, uuid: string): void {
  const { blast, targets } = planOf(actor, draft);
  const left = targets.filter((one) => one !== uuid);
  if (left.length === 0) draft.spared = [];
  if (blast && left.length > 0) draft.spared.push(uuid);
  else draft.targets = left;
}

/** Lets the user change a draft, which may answer a `challenge`. Null when dismissed. */
export function askCheck(
  actor: Actor | null,
  start: Draft,
  mode: Mode,
  { challenge, notes }: { challenge?: Challenge; notes?(plan: Plan): Promise<string[]> },
): Promise<RollChoice<Draft> | null> {
  // The title stays as it opens, so it names nothing that can be changed.
  const title = start.label || t(start.purpose === "deathSave" ? "PDB6.Purpose.deathSave" : "PDB6.Roll.Title");
  return askRoll<State, CheckDialogView>({
    title: actor ? `${title} · ${nameOf(actor)}` : title,
    theme: GAME_ID,
    template: "pdb6/check-dialog",
    folded: "pdb6/check-options",
    draft: { ...start, adding: "" },
    mode,
    view: (draft) => dialogView(actor, planOf(actor, draft), challenge),
    notes: async (draft) => notes?.(planOf(actor, draft)) ?? [],
    changed(draft, name) {
      letFollow(draft, name);
      if (draft.adding) addTarget(actor, draft, draft.adding);
      draft.adding = "";
    },
    actions: {
      dropTarget: (draft, { dataset }) => dropTarget(actor, draft, dataset.uuid ?? ""),
    },
  });
}
