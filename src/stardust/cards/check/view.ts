import { counted, knowsOf, say, seesWorkingOf, shownName, t } from "../../../table/base/index.ts";
import { type Card, isRoller, picturesOf } from "../../../table/cards/index.ts";
import { diceView, type DieView, type Tone } from "../../../table/rolls/index.ts";
import { optionsOf, type SelectOption } from "../../../table/ui/index.ts";
import { resultOfAim } from "../../checks/aim.ts";
import type { CheckData, Source } from "../../checks/check.ts";
import { planNotes, sourceView, toneOf } from "../../checks/wording.ts";
import { describeAmounts } from "../../data/labels.ts";
import { describeOutcome } from "../../data/weapon.ts";
import { dieSpecs } from "../../dice/specs.ts";
import { canReroll } from "../../rules/check.ts";
import { HIT_QUALITIES } from "../../rules/hit.ts";
import { LIMITS } from "../../rules/limits.ts";
import { TREATMENT_TABLE } from "../../rules/treatment.ts";
import { headline, outcomeOf, read, type Reading, rollOf } from "./reading.ts";

/** The GM's controls. */
interface Corrections {
  effort: number;
  target: number | null;
  verdicts: SelectOption[] | null;
}

interface CheckView {
  data: CheckData;
  pictures: string[];
  limits: typeof LIMITS;
  dice: DieView[];
  tone: Tone | null;
  headline: string;
  /** Unless they are the headline. */
  successes: string | null;
  needed: string;
  rerolls: string | false;
  outcome: { effect: string; note: string } | null;
  notes: string[];
  sources: { label: string; change: string }[];
  corrections: Corrections | false;
  /** The label of the GM's button that chooses a target or patient. */
  aim: string | false;
  hasDice: boolean;
  hasDetails: boolean;
  mayReroll: boolean;
  isCorrected: boolean;
  isGM: boolean;
}

const isCorrected = ({ corrected, attack }: CheckData): boolean =>
  corrected.effort !== null || corrected.target !== null || !!attack?.verdict;

function neededOf({ attack }: CheckData, { plan: { effort, target, partial }, result }: Reading): string {
  if (!result) return t("STARDUST.Difficulties.Effort", { effort });
  if (attack) return t("STARDUST.Card.NeededToHit", { effort, target });
  return partial === null
    ? t("STARDUST.Card.Needed", { effort, target })
    : t("STARDUST.Card.NeededOrPartial", { effort, target, partial });
}

function notesOf(data: CheckData): string[] {
  const { attack, treatment } = data;
  const automatic = attack?.automatic.map((reason) => t("STARDUST.Note.Automatic", { reason })) ?? [];
  const costs = describeAmounts(data.cost);
  return [
    ...(automatic.length > 0 ? automatic : planNotes(data)),
    ...(attack?.outOfReach ? [t("STARDUST.Note.OutOfReach")] : []),
    ...(attack?.reaimed ? [t("STARDUST.Note.Reaimed")] : []),
    ...(treatment && TREATMENT_TABLE[treatment.kind].needsConsent ? [t("STARDUST.Note.Consent")] : []),
    ...(costs.length > 0 ? [t("STARDUST.Note.Cost", { cost: costs.join(", ") })] : []),
    ...(isCorrected(data) ? [t("STARDUST.Note.Corrected")] : []),
  ];
}

function correctionsOf({ corrected, effort, target, countsOnly, attack }: CheckData): Corrections {
  const verdicts = [
    { id: "", label: t("STARDUST.Card.AsRolled") },
    ...optionsOf(HIT_QUALITIES, (quality) => t(`STARDUST.Quality.${quality}`)),
    { id: "death", label: t("STARDUST.Card.InstantDeath") },
  ];
  return {
    effort: corrected.effort ?? effort,
    target: corrected.target ?? (countsOnly ? null : target),
    verdicts: attack && verdicts,
  };
}

/** The Effort table's lines, less those that would tell where and how a hidden target stands. */
function tableSources({ attack, subject }: CheckData): Source[] {
  if (!attack?.aim) return [];
  const isKnown = !subject || knowsOf(subject.name);
  return resultOfAim(isKnown ? attack.aim : { ...attack.aim, mark: null, bracket: "" }).sources;
}

export const aimLabel = ({ attack }: CheckData): string =>
  t(attack ? "STARDUST.Card.ChooseTarget" : "STARDUST.Card.ChoosePatient");

export function checkView(card: Card<CheckData>): CheckView {
  const { data } = card;
  const reading = read(card);
  const { verdict, result, rerollsLeft: left } = reading;
  const mayReroll = reading.isOpen && isRoller(game.user, card);
  const outcome = data.attack && verdict && outcomeOf(data.attack, verdict);
  const hasDice = reading.dice.length > 0;
  const sources = seesWorkingOf(card.actor) ? [...data.sources, ...tableSources(data)].map(sourceView) : [];
  return {
    data: {
      ...data,
      subject: data.subject && { ...data.subject, name: shownName(data.subject.uuid, data.subject.name) },
    },
    pictures: picturesOf(card.actor, data.rollerName, data.label),
    limits: LIMITS,
    needed: neededOf(data, reading),
    isCorrected: game.user.isGM && isCorrected(data),
    hasDice,
    dice: diceView(dieSpecs(rollOf(card), (die) => mayReroll && canReroll(die, data.house))),
    headline: headline(reading),
    tone: result && toneOf(verdict ?? result),
    successes: result && say(counted("STARDUST.Successes", reading.successes)),
    rerolls: hasDice && left > 0 && t("STARDUST.Card.RerollsLeft", { left, total: data.rerolls }),
    mayReroll,
    outcome: outcome && { effect: describeOutcome(outcome), note: outcome.note },
    notes: notesOf(data),
    isGM: game.user.isGM,
    sources,
    hasDetails: game.user.isGM || sources.length > 0,
    corrections: game.user.isGM && correctionsOf(data),
    aim: game.user.isGM && aimLabel(data),
  };
}
