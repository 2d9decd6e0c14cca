import { sum } from "../../math/numbers.ts";
import { holdsIn, publicName, type Surroundings, surroundingsFor, t } from "../../table/base/index.ts";
import type { CreatureModel, SourcedModifier } from "../data/creature.ts";
import { SkillModel } from "../data/items.ts";
import { limitRefusal } from "../dice/modifiers.ts";
import { exceededLimit } from "../rules/check.ts";
import { adjustCheck, type CheckContext, modifiedPart } from "../rules/modified-check.ts";
import { CHECK_PARTS } from "../rules/modifiers.ts";
import { countedGroups, skillRerolls } from "../rules/skills.ts";
import type { Tag } from "../rules/stats.ts";
import { houseRules, worldGroups } from "../settings.ts";
import type { CheckData, Source } from "./check.ts";
import type { Draft } from "./draft.ts";
import { groupOf, skillId, skillOf } from "./skills.ts";

/** A card keeps this many lines of working besides the Effort table's, and sums up the rest. */
const MAX_SOURCES = 10;
const MAX_SOURCE_LENGTH = 32;
const MAX_LABEL_LENGTH = 60;

/** A modifier that bears on the check, with its tick box. */
export interface Offer extends Source {
  id: string;
  ticked: boolean;
  /** The situation in which it holds. */
  situation: string;
  /** The scene is that situation, so it starts ticked. */
  isFromScene: boolean;
}

/** What an attack adds to a plain check. */
export interface Extras {
  label?: string;
  tags?: Tag[];
  /** Groups that help besides the skill's own. */
  groups?: string[];
  modifiers?: SourcedModifier[];
  sources?: Source[];
}

export interface Built {
  data: CheckData;
  /** All that bears on it. The stat and the skill are there even at 0. */
  applying: Source[];
  offers: Offer[];
}

interface Training {
  name: string;
  /** False with no skill or group, and for a skill that the character lacks and no group of theirs helps with. */
  isTrained: boolean;
  sources: Source[];
  context: CheckContext;
}

export function trainingOf(creature: CreatureModel | null, draft: Draft, extras: Extras): Training {
  const skill = skillOf(creature, draft.skill);
  const group = groupOf(draft.skill);
  const helping = [group?.id, ...(skill?.groups ?? []), ...(extras.groups ?? [])];
  const groups = worldGroups()
    .filter(({ id }) => helping.includes(id))
    .map(({ id, name }) => ({ id, name, points: creature?.groupPoints(id) ?? 0 }));
  const counted = countedGroups(groups, houseRules.read());
  const owned = creature?.owned(SkillModel) ?? [];
  const others = owned.filter((other) => skillId(other) !== draft.skill);
  const isOwned = others.length < owned.length;
  return {
    name: skill?.name ?? group?.name ?? "",
    isTrained: isOwned || !!group || counted.length > 0,
    sources: [...(skill ? [skill] : []), ...counted].map(({ name, points }) => ({
      label: name,
      part: "rerolls",
      value: points,
    })),
    context: {
      stat: draft.stat || null,
      skill: skill ?? null,
      otherSkills: others.map(({ parent }) => parent.name),
      groups: groups.map(({ id }) => id),
      tags: [...(skill?.tags ?? []), ...(extras.tags ?? [])],
    },
  };
}

function offersFor(
  modifiers: SourcedModifier[],
  context: CheckContext,
  ticks: Draft["ticks"],
  around: Surroundings | null,
): Offer[] {
  return modifiers.flatMap((modifier) => {
    const { id, source, value, scope, subject } = modifier;
    const part = modifiedPart(modifier, context);
    const isSituational = scope === "situational";
    const isFromScene = isSituational && around !== null && holdsIn(around, subject);
    const ticked = ticks[id] ?? (!isSituational || isFromScene);
    return part ? { id, label: source, part, value, ticked, situation: isSituational ? subject : "", isFromScene } : [];
  });
}

function abridged(sources: Source[]): Source[] {
  const rest = sources.slice(MAX_SOURCES);
  const sums = CHECK_PARTS.map((part) => ({
    label: t("STARDUST.Source.Others"),
    part,
    value: sum(rest.filter((source) => source.part === part).map(({ value }) => value)),
  }));
  return [...sources.slice(0, MAX_SOURCES), ...sums].flatMap(({ label, part, value }) =>
    value ? { label: label.slice(0, MAX_SOURCE_LENGTH), part, value } : [],
  );
}

/** Works a draft out against the character as they are now. Refuses one that is past a limit. */
export function buildCheck(creature: CreatureModel | null, draft: Draft, extras: Extras = {}): Built {
  const { effortOverflow, repeatRerolls, zeroSuccessesMiss } = houseRules.read();
  const house = { effortOverflow, repeatRerolls, zeroSuccessesMiss };
  const training = trainingOf(creature, draft, extras);
  const offers = offersFor(
    [...(creature?.modifiers() ?? []), ...(extras.modifiers ?? [])],
    training.context,
    draft.ticks,
    creature && surroundingsFor(creature.parent),
  );
  const extra = t("STARDUST.Source.Extra");
  const changes: Source[] = [
    ...training.sources,
    ...(extras.sources ?? []),
    ...offers.filter(({ ticked }) => ticked),
    { label: extra, part: "pool", value: draft.extraDice },
    { label: extra, part: "rerolls", value: draft.extraRerolls },
  ];
  const pool = creature && draft.stat ? creature.basePool(draft.stat) : draft.pool;
  const check = adjustCheck({ pool, effort: draft.effort, target: draft.target, rerolls: 0 }, changes);
  const limit = exceededLimit(check, house);
  if (limit) throw limitRefusal(limit);
  const poolLabel = draft.stat ? t(`STARDUST.Stat.${draft.stat}`) : t("STARDUST.Source.SetPool");
  const base: Source[] = pool === "X" ? [] : [{ label: poolLabel, part: "pool", value: pool }];
  const label = [draft.stat && t(`STARDUST.Stat.${draft.stat}`), training.name].filter(Boolean).join(" · ");
  const data: CheckData = {
    ...check,
    label: (draft.item ?? extras.label ?? (label || t("STARDUST.Check"))).slice(0, MAX_LABEL_LENGTH),
    pool: check.pool === "X" ? null : check.pool,
    countsOnly: false,
    // A modifier to the Target moves the partial Target with it.
    partial: draft.partial === null ? null : draft.partial + check.target - draft.target,
    corrected: { effort: null, target: null },
    house,
    sources: abridged([...base, ...changes].filter(({ value }) => value !== 0)),
    unskilled: draft.stat === "int" && !training.isTrained,
    rollerName: creature ? publicName(creature.parent).slice(0, MAX_LABEL_LENGTH) : "",
    cost: { stress: draft.stress, strain: draft.strain },
    subject: null,
    attack: null,
    treatment: null,
  };
  const applying = changes.filter((source) => source.value !== 0 || source === training.sources[0]);
  return { data, offers, applying: [...base, ...applying] };
}

/** A skill's own rerolls and its groups', before any modifier. */
export function rerollsOf(creature: CreatureModel, skill: Pick<SkillModel, "points" | "groups">): number {
  const groups = worldGroups().filter(({ id }) => skill.groups.includes(id));
  return skillRerolls(
    skill.points,
    groups.map(({ id }) => ({ points: creature.groupPoints(id) })),
    houseRules.read(),
  );
}
