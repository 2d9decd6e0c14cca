import { actorFrom } from "../../../foundry/documents.ts";
import type { Mode } from "../../../foundry/modes.ts";
import {
  candidates,
  isFighting,
  nameOf,
  percent,
  seesDetailsOf,
  shownName,
  signed,
  t,
} from "../../../table/base/index.ts";
import type { OddsSpec, RollChoice } from "../../../table/rolls/index.ts";
import { askRoll, documentOptions, optionsOf, type SelectOption, type Tick } from "../../../table/ui/index.ts";
import { conditionOptions, harmedMeterOptions, harmOptions, skillOptions } from "../../cards/choices.ts";
import { buildCheck, needsTraining } from "../../checks/build.ts";
import { poolOf } from "../../checks/check.ts";
import {
  actionCost,
  choosePurpose,
  chooseSkill,
  type Draft,
  mayStabilise,
  powerOf,
  usesLeft,
} from "../../checks/draft.ts";
import { oddsOf } from "../../checks/odds.ts";
import { type Offer, offersFor } from "../../checks/offers.ts";
import { assertFewTargets, defenseOfTarget, snapshotTargets } from "../../checks/targets.ts";
import { creatureOf } from "../../data/creature.ts";
import { meterLabel, modifierLabel } from "../../data/labels.ts";
import {
  DIFFICULTIES,
  DIFFICULTY_NAMES,
  MAX_ADVANTAGE,
  MAX_DICE,
  odds,
  type Pace,
  PACES,
  type Pool,
} from "../../rules/check.ts";
import { USE_PERIODS } from "../../rules/powers.ts";
import { trackedMeters } from "../../rules/vitals.ts";
import { GAME_ID, houseRules } from "../../settings.ts";

/** `adding` is the select that adds a target. */
type State = Draft & { adding: string };

interface AimView {
  label: string;
  prompt: string;
  chosen: { uuid: string; name: string; defense: string | false }[];
  others: SelectOption[];
}

interface ControlsView extends Record<"diceOffers" | "successOffers", (Offer & { amount: string })[]> {
  purposes: Tick[];
  /** True under the name of the purpose. */
  is: Record<string, boolean>;
  skills: SelectOption[] | null;
  isUntrained: boolean;
  aim: AimView | false;
  harm: Record<"types" | "pools" | "conditions", SelectOption[]> | false;
  healPools: SelectOption[] | null;
  periods: SelectOption[] | null;
  advantages: Tick[];
  paces: SelectOption[];
  countsActions: boolean;
  max: number;
}

interface DifficultyRow {
  needed: number;
  label: string;
  chance: string;
  on: boolean;
}

interface CheckDialogView extends ControlsView {
  difficulties: DifficultyRow[] | false;
  totals: { dice: number; bonus: string };
  odds: OddsSpec;
}

const OFFERED_PURPOSES = ["check", "attack", "opposed", "guard", "heal"] as const;

function difficultyRows(draft: Draft, pool: Pool): DifficultyRow[] {
  const named = DIFFICULTY_NAMES.map((name) => ({
    needed: DIFFICULTIES[name],
    label: t(`PDB6.Difficulty.${name}`),
    chance: percent(odds({ ...pool, needed: DIFFICULTIES[name] })),
  }));
  const rows = draft.purpose === "check" ? [{ needed: 0, label: t("PDB6.None"), chance: "" }, ...named] : named;
  return rows.map((row) => ({ ...row, on: row.needed === draft.needed }));
}

function aimView(actor: Actor | null, draft: Draft): AimView {
  const isAttack = draft.purpose === "attack";
  const chosen = snapshotTargets(draft.targets, isAttack ? draft.harm : null).map((target) => ({
    uuid: target.actor,
    name: shownName(target.actor, target.name),
    defense:
      isAttack &&
      seesDetailsOf(actorFrom(target.actor)) &&
      t("PDB6.Defense.Total", { defense: defenseOfTarget(target) }),
  }));
  const others = candidates(GAME_ID).filter(
    ({ uuid }) => !draft.targets.includes(uuid) && (draft.purpose === "heal" || uuid !== actor?.uuid),
  );
  return {
    label: t(`PDB6.Aim.${draft.purpose}`),
    prompt: t(`PDB6.AimPrompt.${draft.purpose}`),
    chosen,
    others: documentOptions(others),
  };
}

function periodOptions(actor: Actor | null, draft: Draft): SelectOption[] | null {
  const [creature, power] = [creatureOf(actor), powerOf(actor, draft)];
  if (!creature || !power) return null;
  const limited = USE_PERIODS.filter((period) => power.uses[period].limited);
  const label = (period: (typeof USE_PERIODS)[number]) =>
    t("PDB6.Roll.UsesLeft", { period: t(`PDB6.Uses.${period}`), left: usesLeft(creature, power, period) ?? 0 });
  return limited.length > 0 ? optionsOf(limited, label) : null;
}

function controlsView(actor: Actor | null, draft: Draft, isAnswer: boolean): ControlsView {
  const creature = creatureOf(actor);
  const offers = offersFor(creature, draft).map((offer) => ({ ...offer, amount: modifierLabel(offer) }));
  const purposes = OFFERED_PURPOSES.filter((id) => creature || id !== "guard");
  const steps = Array.from({ length: MAX_ADVANTAGE * 2 + 1 }, (_, index) => index - MAX_ADVANTAGE);
  const isFixed = isAnswer || draft.purpose === "deathSave";
  const healsByPower = draft.purpose === "heal" && powerOf(actor, draft);
  const showsHarm = !isAnswer && (draft.purpose === "attack" || (draft.purpose === "opposed" && draft.harms));
  return {
    purposes: isFixed ? [] : purposes.map((id) => ({ id, label: t(`PDB6.Purpose.${id}`), on: id === draft.purpose })),
    is: isAnswer ? {} : { [draft.purpose]: true },
    skills: creature && draft.skill ? skillOptions(creature) : null,
    isUntrained: needsTraining(creature?.skill(draft.skill)),
    aim: !isFixed && draft.purpose !== "check" && aimView(actor, draft),
    harm: showsHarm && {
      types: harmOptions(),
      pools: harmedMeterOptions(),
      conditions: conditionOptions(),
    },
    healPools: healsByPower ? optionsOf(trackedMeters(houseRules.read()), meterLabel) : null,
    periods: periodOptions(actor, draft),
    diceOffers: offers.filter(({ dice }) => dice),
    successOffers: offers.filter(({ successes }) => successes),
    advantages: steps.map((id) => ({ id, label: id === 0 ? "0" : signed(id), on: id === draft.advantage })),
    paces: optionsOf(Object.keys(PACES) as Pace[], (id) => t(`PDB6.Pace.${id}`)),
    countsActions: actor !== null && isFighting(actor),
    max: MAX_DICE,
  };
}

function changed(actor: Actor | null, draft: State, name: string): void {
  if (name === "purpose") choosePurpose(actor, draft, draft.purpose);
  if (name === "skill") chooseSkill(actor, draft, draft.skill);
  if (name === "pace" && !draft.ambush) draft.actions = actionCost(actor, draft.pace);
  if (name !== "adding" || !draft.adding) return;
  const isSingle = draft.purpose === "guard" || draft.purpose === "opposed";
  Object.assign(draft, { targets: [...(isSingle ? [] : draft.targets), draft.adding], adding: "" });
}

/** Lets the user change a draft. `toBeat` makes it the answer to an opposed check. Null when dismissed. */
export function askCheck(
  actor: Actor | null,
  draft: Draft,
  mode: Mode,
  toBeat: number | null = null,
): Promise<RollChoice<Draft> | null> {
  const { title } = buildCheck(actor, { ...draft, extraDice: -MAX_DICE });
  return askRoll<State, CheckDialogView>({
    title: actor ? `${title} · ${nameOf(actor)}` : t("PDB6.Roll.Title"),
    theme: GAME_ID,
    template: "pdb6/check-dialog",
    width: 560,
    draft: { ...draft, adding: "" },
    mode,
    view(check) {
      assertFewTargets(check.targets);
      const planned = buildCheck(actor, check);
      const pool = poolOf(planned);
      const chances = oddsOf(check, pool, toBeat);
      const hasDifficulty =
        check.purpose === "heal" ? mayStabilise(check) : ["check", "deathSave"].includes(check.purpose);
      return {
        ...controlsView(actor, check, toBeat !== null),
        difficulties: toBeat === null && hasDifficulty && difficultyRows(check, pool),
        totals: { dice: pool.dice, bonus: signed(pool.bonus) },
        // Beside the odds they stay in view, however far the controls scroll.
        odds: { ...chances, notes: [...planned.warnings.map((warning) => `⚠ ${warning}`), ...(chances.notes ?? [])] },
      };
    },
    changed: (check, name) => changed(actor, check, name),
    actions: {
      dropTarget(check, { dataset }) {
        check.targets = check.targets.filter((uuid) => uuid !== dataset.uuid);
      },
    },
  });
}
