// Stardust's side of a roll request. A subject is a stat or a Pool, and an aid is a skill or group by name.
import { findNamed, nameKey } from "../../math/names.ts";
import { choiceWithout, notify, Refusal, t, ticksOf } from "../../table/base/index.ts";
import { loadLibrary } from "../../table/engine/index.ts";
import type { Answer, Ask, Choice, RequestRules } from "../../table/rolls/index.ts";
import { creatureOf } from "../data/creature.ts";
import { SkillModel } from "../data/items.ts";
import type { StardustRoll } from "../dice/roll.ts";
import { dieSpecs } from "../dice/specs.ts";
import { DEFAULT_EFFORT, DEFAULT_TARGET, type Plan, planCheck, resultOf } from "../rules/check.ts";
import { USUAL_EFFORTS } from "../rules/difficulties.ts";
import { LIMITS } from "../rules/limits.ts";
import { METERS } from "../rules/meters.ts";
import { adjustCheck } from "../rules/modified-check.ts";
import { odds, successDistribution } from "../rules/odds.ts";
import { isStat, parseStat, STATS } from "../rules/stats.ts";
import { justCount, worldGroups } from "../settings.ts";
import { buildCheck, type Built } from "./build.ts";
import { checkOf } from "./check.ts";
import { readCommand, withLevel } from "./command.ts";
import { diceFor } from "./dice.ts";
import { levelOf, levels } from "./difficulties.ts";
import { newDraft } from "./draft.ts";
import { requestCosts } from "./request-costs.ts";
import { findSkill, groupOf, knownSkills, loadTreatments, skillCalled, skillId, usualStat } from "./skills.ts";
import { planNotes, sourceView } from "./wording.ts";

const skillsOf = (actor: Actor): SkillModel[] => creatureOf(actor)?.owned(SkillModel) ?? [];

/** Players may read the compendia in other languages than the GM, so a request holds a skill's original name. */
const asAid = ({ originalName, parent }: SkillModel): Choice => ({ id: originalName, label: parent.name });

/** `offer` is a skill or group that takes the aid's place, or a situational modifier to tick. */
function build(actor: Actor, { subject, aid, dials }: Ask, offer = ""): Built {
  const creature = creatureOf(actor);
  const { needed: target = DEFAULT_TARGET, effort = DEFAULT_EFFORT, extraDice = 0, extraRerolls = 0 } = dials;
  const isTraining = groupOf(offer) !== undefined || skillsOf(actor).some((skill) => skillId(skill) === offer);
  const draft = newDraft({
    ...(isStat(subject) ? { stat: subject } : { pool: parseStat(subject) ?? 0 }),
    skill: isTraining ? offer : skillCalled(creature, aid),
    ticks: ticksOf(offer),
    effort,
    target,
    extraDice,
    extraRerolls,
  });
  return buildCheck(creature, draft);
}

/** The highest Target that the GM could have named, given what this character's modifiers do to it. */
function reachOf({ data, offers: modifiers }: Built, successes: number): number {
  const ticked = modifiers.filter((modifier) => modifier.ticked);
  const targetFor = (named: number): number =>
    adjustCheck({ pool: 0, effort: 0, rerolls: 0, target: named }, ticked).target;
  const planFor = (named: number): Plan => planCheck({ ...checkOf(data), target: targetFor(named) }, data.house);
  const passes = (named: number): boolean => resultOf(planFor(named), successes) === "success";
  // A correction adds to the reach, so it must say how far short of Target 1 the roll fell.
  if (!passes(1)) return Math.min(0, successes + 1 - planFor(1).target);
  let reach = 1;
  while (reach < LIMITS.target && passes(reach + 1)) reach++;
  return reach;
}

function offers(actor: Actor, ask: Ask): Choice[] {
  const creature = creatureOf(actor);
  const training = [
    ...skillsOf(actor).map((skill) => ({ id: skillId(skill), label: skill.parent.name })),
    ...worldGroups().flatMap(({ id, name }) => (creature?.groupPoints(id) ? [{ id: `group:${id}`, label: name }] : [])),
  ];
  const situational = build(actor, ask).offers.filter(({ ticked, isFromScene }) => !ticked || isFromScene);
  return [
    ...training,
    ...situational.map(({ id, label, ticked }) => (ticked ? choiceWithout(id, label) : { id, label })),
  ];
}

function subjectFor(aid: string, actors: Actor[]): string {
  const knower = actors.map(creatureOf).find((creature) => findSkill(creature, aid)) ?? null;
  return usualStat(knower, skillCalled(knower, aid));
}

function answerOf(built: Built, roll: StardustRoll, isSecret: boolean): Answer {
  const { data } = built;
  const successes = roll.total ?? 0;
  // The first source is the Pool itself, which the dice already show.
  const sources = data.sources.slice(data.pool ? 1 : 0).map(sourceView);
  const notes = [
    ...(isSecret ? [] : planNotes(data, false)),
    sources.map(({ label, change }) => `${label} ${change}`).join(", "),
  ];
  return { successes, reach: reachOf(built, successes), dice: dieSpecs(roll), notes: notes.filter(Boolean) };
}

function difficultyLabel(effort: number, needed: number): string {
  if (needed === 0) return t("STARDUST.Difficulties.Counted", { effort });
  const figures = t("STARDUST.Request.Difficulty", { effort, needed });
  const level = levelOf(effort, needed);
  return level ? t("STARDUST.Difficulties.Named", { name: level.label, figures }) : figures;
}

export const requests: RequestRules = {
  prepare: async (aid) => void (await (aid === "" ? loadTreatments() : loadLibrary("stardustSkill"))),
  subjectFor,
  subjects: () => STATS.map((id) => ({ id, label: t(`STARDUST.Stat.${id}`) })),
  aids(actors) {
    const all = [
      ...worldGroups().map(({ name }) => ({ id: name, label: name })),
      ...[...knownSkills(), ...actors.flatMap(skillsOf)].map(asAid),
    ];
    const distinct = [...new Map(all.map((choice) => [nameKey(choice.id), choice])).values()];
    const choices = distinct.toSorted((a, b) => a.label.localeCompare(b.label, game.i18n.lang));
    return { label: t("STARDUST.Request.Aid"), choices };
  },
  dials: () => [
    {
      id: "effort",
      label: t("STARDUST.Affects.effort"),
      min: -LIMITS.effort,
      max: LIMITS.effort,
      initial: DEFAULT_EFFORT,
    },
    { id: "needed", label: t("STARDUST.Affects.target"), min: 1, max: LIMITS.target, initial: DEFAULT_TARGET },
  ],
  levels: () =>
    levels().map(({ id, label, effort, target }) => ({ id, label, dials: { effort, needed: target ?? 0 } })),
  levelOf: ({ effort = DEFAULT_EFFORT, needed }) => levelOf(effort, needed || null)?.id,
  ladders: USUAL_EFFORTS.map((effort) => ({ effort })),
  countsAtFirst: () => justCount.get(),
  read(words, actors) {
    const isSkill = (name: string): boolean => [null, ...actors.map(creatureOf)].some((one) => skillCalled(one, name));
    const command = readCommand(words, isSkill);
    if (command.kind !== "check") throw new Refusal("STARDUST.Request.NotACheck");
    const {
      stat,
      pool,
      skill = "",
      effort = DEFAULT_EFFORT,
      target = justCount.get() ? null : DEFAULT_TARGET,
      bonus = 0,
      rerolls = 0,
    } = withLevel(command.check, isSkill);
    const kind = METERS.find((meter) => command.check[meter]);
    const { partial, stress, strain } = command.check;
    if (partial !== undefined) notify(t("STARDUST.Request.NoPartial"), "info");
    if (stress && strain) notify(t("STARDUST.Request.OneCost"), "info");
    const choices = [...(this.aids?.(actors).choices ?? []), ...knownSkills().map(asAid)];
    return {
      subject: `${stat ?? pool ?? subjectFor(skill, actors)}`,
      aid: findNamed(skill, choices, ({ id, label }) => [id, label])?.id ?? skill,
      dials: { effort, needed: target === null ? 0 : Math.max(1, target), extraDice: bonus, extraRerolls: rerolls },
      ...(kind && { cost: { kind, amount: command.check[kind] ?? 0 } }),
    };
  },
  describe({ subject, aid, dials: { effort = DEFAULT_EFFORT, needed = DEFAULT_TARGET } }) {
    const pool = isStat(subject) ? t(`STARDUST.Stat.${subject}`) : t("STARDUST.Request.Pool", { pool: subject });
    const skill = knownSkills().find(({ originalName }) => originalName === aid);
    return {
      title: [pool, skill?.parent.name ?? aid].filter(Boolean).join(" · "),
      difficulty: difficultyLabel(effort, needed),
    };
  },
  offers,
  chance(actor, ask) {
    const { data } = build(actor, ask);
    return odds(checkOf(data), data.house);
  },
  distribution(actor, ask) {
    const { data } = build(actor, ask);
    return data.pool === null ? [1] : successDistribution(checkOf(data), data.house);
  },
  costs: requestCosts,
  answer(actor, ask, { offer, isSecret }) {
    const built = build(actor, ask, offer);
    const dice = diceFor(built.data, true);
    return { ...dice, read: () => answerOf(built, dice.roll, isSecret) };
  },
};
