// What a check's card says now, and what it does to whom.
import { counted, phrase, say, t } from "../../../table/base/index.ts";
import { type Awaited, type Card, type Effect, isRoller } from "../../../table/cards/index.ts";
import { blowOrder } from "../../changes/blow.ts";
import { markTreated, treat } from "../../changes/harms.ts";
import { type AttackData, type Brought, type CheckData, isCount, planOf, type Verdict } from "../../checks/check.ts";
import type { WeaponOutcome } from "../../data/weapon.ts";
import { type CheckDie, StardustRoll } from "../../dice/roll.ts";
import { nextRerolls, type Plan, type Result, resultOf } from "../../rules/check.ts";
import { attackQuality, harmDealt } from "../../rules/outcome.ts";
import { relief } from "../../rules/treatment.ts";

export type CheckCard = Omit<Card<CheckData>, "message">;

/** How a card stands now, after its rerolls and corrections. */
export interface Reading {
  plan: Plan;
  dice: CheckDie[];
  successes: number;
  /** Null while it just counts. */
  result: Result | null;
  rerollsLeft: number;
  /** Whether a reroll is left, and a die to spend it on. */
  isOpen: boolean;
  /** For an attack. */
  verdict: Verdict | null;
}

export const rollOf = ({ rolls }: CheckCard): StardustRoll | undefined =>
  rolls.find((roll) => roll instanceof StardustRoll);

function verdictOf(data: CheckData, plan: Plan, successes: number): Verdict | null {
  if (!data.attack) return null;
  if (data.attack.verdict) return data.attack.verdict;
  return attackQuality(plan, successes, data.attack.automatic.length > 0, data.house);
}

export function read(card: CheckCard): Reading {
  const { data } = card;
  const roll = rollOf(card);
  const plan = planOf(data);
  const dice = roll?.checkDice ?? [];
  const successes = dice.filter(({ success }) => success).length;
  const rerollsLeft = data.rerolls - (roll?.rerollsSpent ?? 0);
  const isOpen = nextRerolls(dice, rerollsLeft, data.house).length > 0;
  const verdict = verdictOf(data, plan, successes);
  const result = isCount(data) ? null : resultOf(plan, successes);
  return { plan, dice, successes, result, rerollsLeft, isOpen, verdict };
}

export function headline({ verdict, result, successes }: Reading): string {
  if (!result) return say(counted("STARDUST.Successes", successes));
  if (verdict === "death") return t("STARDUST.Card.InstantDeath");
  return verdict ? t(`STARDUST.Quality.${verdict}`) : t(`STARDUST.Result.${result}`);
}

const broughtOn = ({ brings }: AttackData, verdict: Verdict): Brought =>
  brings[verdict === "death" ? "criticalHit" : verdict] ?? {};

export function outcomeOf(attack: AttackData, verdict: Verdict): WeaponOutcome {
  const { outcomes } = attack;
  const { status, condition = "" } = broughtOn(attack, verdict);
  const states = { status: status?.name ?? "", condition } as const;
  if (verdict === "death") return { ...outcomes.criticalHit, ...states, tier: "critical", lethal: true };
  return { ...outcomes[verdict], ...states };
}

function hitEffect({ data: { attack, subject } }: CheckCard, { verdict }: Reading): Effect[] {
  if (!attack || !subject || !verdict) return [];
  const outcome = outcomeOf(attack, verdict);
  const { kind, name, stress, strain } = outcome;
  const { harm: copy, ...states } = broughtOn(attack, verdict);
  const dealt = harmDealt(outcome);
  const harm = dealt && { ...dealt, ...copy };
  if (!harm && stress === 0 && strain === 0 && !states.status && !states.condition) return [];
  const naming = harm ? name || t(`STARDUST.DefaultHarm.${kind}`) : t("STARDUST.Card.NameAnyHarm");
  const order = blowOrder({
    harm,
    stress,
    strain,
    ...(attack.kind && { hit: attack.kind }),
    ...(copy && { isCopy: true }),
    ...states,
  });
  return [
    { slot: "target", actor: subject.uuid, name: subject.name, order, timing: "hit", naming, isNamedAbove: true },
  ];
}

function treatmentEffects({ data: { treatment, subject } }: CheckCard, { successes, result }: Reading): Effect[] {
  if (!treatment || !subject) return [];
  const patient = { actor: subject.uuid, name: subject.name, isNamedAbove: true };
  const points = relief({ successes, passed: result === "success" });
  const effects: Effect[] = [];
  if (points > 0)
    effects.push({ ...patient, slot: "relief", order: treat.order({ treatment: treatment.kind, relief: points }) });
  if (treatment.injury)
    effects.push({ ...patient, slot: "attempt", timing: "now", order: markTreated.order({ id: treatment.injury }) });
  return effects;
}

function costEffect({ actor, data: { cost, rollerName: name } }: CheckCard): Effect[] {
  if (!actor || cost.stress + cost.strain === 0) return [];
  const label = phrase("STARDUST.Card.CostTo");
  return [{ slot: "cost", actor, name, label, timing: "hit", order: blowOrder(cost) }];
}

/** Our ruling: an item's effect needs a full success. With a treatment it goes to the patient. */
export function reachedBy(card: CheckCard, on: Awaited[]): Awaited[] {
  const { attack, treatment, subject } = card.data;
  if (attack || read(card).result !== "success") return [];
  if (!treatment) return on;
  return subject ? [{ actor: subject.uuid, name: subject.name }] : [];
}

export function checkEffects(card: CheckCard): Effect[] {
  const reading = read(card);
  return [...hitEffect(card, reading), ...treatmentEffects(card, reading), ...costEffect(card)];
}

export const mayReroll = (line: Card<CheckData>): boolean => read(line).isOpen && isRoller(game.user, line);
