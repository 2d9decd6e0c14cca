// PDB-6's side of a roll request. A subject is a skill's id, or a number of dice.
import { choiceWithout, counted, signed, t, ticksOf } from "../../table/base/index.ts";
import type { Answer, Ask, RequestRules } from "../../table/rolls/index.ts";
import { pay } from "../changes/actions.ts";
import { setCondition } from "../changes/harm.ts";
import { conditionLabel, offeredConditions } from "../data/conditions.ts";
import { creatureOf } from "../data/creature.ts";
import { diceLabel, difficultyLabel, modifierLabel } from "../data/labels.ts";
import { commonSkills, shownSkills } from "../data/skills.ts";
import type { Pdb6Roll } from "../dice/roll.ts";
import { dieSpecs } from "../dice/specs.ts";
import { DIFFICULTIES, MAX_ADVANTAGE, MAX_DICE, odds, scoreCheck, successDistribution } from "../rules/check.ts";
import { buildCheck } from "./build.ts";
import { diceFor, poolOf, type Side } from "./check.ts";
import { readCommand } from "./command.ts";
import { newDraft } from "./draft.ts";
import { offersFor } from "./offers.ts";
import { type Plan, planOf } from "./plan.ts";

const isPool = (subject: string): boolean => /^\d+$/.test(subject);

function planFor(actor: Actor, { subject, dials }: Ask, offer = ""): Plan {
  const { needed = 0, advantage = 0, extraDice = 0, extraSuccesses = 0 } = dials;
  const draft = isPool(subject) ? { ...newDraft(actor, ""), dice: Number(subject) } : newDraft(actor, subject, "check");
  const ticked = ticksOf(offer);
  return planOf(actor, { ...draft, needed, advantage, extraDice, extraSuccesses, ticked, isReaction: true });
}

const checkOf = (actor: Actor, ask: Ask, offer = ""): Side => buildCheck(actor, planFor(actor, ask, offer));

const advantageLabel = (dice: number): string =>
  `${t(dice > 0 ? "PDB6.Roll.Advantage" : "PDB6.Roll.Disadvantage")} ${signed(dice)}`;

function answerOf(check: Side, { faces }: Pdb6Roll): Answer {
  const pool = poolOf(check);
  const score = scoreCheck({ ...pool, faces });
  const notes = [
    check.modifiers.map((modifier) => `${modifier.label} ${modifierLabel(modifier)}`).join(", "),
    ...check.warnings,
    pool.dice === 0 ? t("PDB6.Card.NoDice") : "",
    score.criticalFailure ? t("PDB6.Card.CriticalFailure") : "",
  ];
  const { successes } = score;
  return { successes, reach: successes, dice: dieSpecs(faces, score), notes: notes.filter(Boolean) };
}

export const requests: RequestRules = {
  subjects: () => shownSkills(commonSkills()).map(({ id, name }) => ({ id, label: name })),
  dials: () => [
    {
      id: "needed",
      label: t("PDB6.Roll.Difficulty"),
      min: 1,
      max: MAX_DICE,
      initial: DIFFICULTIES.easy,
      names: Object.values(DIFFICULTIES).map((value) => ({ value, label: difficultyLabel(value) })),
    },
    {
      id: "advantage",
      label: t("PDB6.Roll.Advantage"),
      min: -MAX_ADVANTAGE,
      max: MAX_ADVANTAGE,
      initial: 0,
      names: Array.from({ length: 2 * MAX_ADVANTAGE + 1 }, (_, step) => MAX_ADVANTAGE - step).map((value) => ({
        value,
        label: value === 0 ? t("PDB6.None") : advantageLabel(value),
      })),
    },
  ],
  read(words) {
    const {
      skill,
      dice,
      needed = DIFFICULTIES.easy,
      advantage = 0,
      extraDice = 0,
      bonus = 0,
      label = "",
    } = readCommand(words, null);
    return {
      subject: skill ?? `${dice}`,
      dials: { needed, advantage, extraDice, extraSuccesses: bonus },
      reason: label,
    };
  },
  describe: ({ subject, dials: { needed = 1, advantage = 0 } }) => ({
    title: isPool(subject)
      ? diceLabel(Number(subject))
      : (commonSkills().find(({ id }) => id === subject)?.name ?? subject),
    difficulty: [difficultyLabel(needed), advantage !== 0 && advantageLabel(advantage)].filter(Boolean).join(", "),
  }),
  offers: (actor, ask) =>
    offersFor(creatureOf(actor), planFor(actor, ask))
      .filter(({ on, isFromScene }) => !on || isFromScene)
      .map((offer) =>
        offer.on
          ? choiceWithout(offer.id, offer.label)
          : { id: offer.id, label: `${offer.label} ${modifierLabel(offer)}` },
      ),
  chance: (actor, ask) => odds({ ...poolOf(checkOf(actor, ask)), needed: ask.dials.needed }),
  distribution: (actor, ask) => successDistribution(poolOf(checkOf(actor, ask))),
  costs: async () => [
    {
      label: t("POOL.Request.Conditions"),
      options: offeredConditions([]).map((condition) => ({
        id: `condition:${condition}`,
        label: conditionLabel(condition),
        order: setCondition.order({ condition, active: true }),
      })),
    },
  ],
  actionCost: () => ({ label: counted("PDB6.Receipt.Spent", 1), order: { change: pay.id, input: { actions: 1 } } }),
  answer(actor, ask, { offer }) {
    const check = checkOf(actor, ask, offer);
    const dice = diceFor(check);
    return { ...dice, read: () => answerOf(check, dice.roll) };
  },
};
