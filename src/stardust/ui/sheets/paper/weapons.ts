// Weapons on paper, from the drafts that their attacks start from.
import { t } from "../../../../table/base/index.ts";
import { orRefusal, paperEntry, stated } from "../../../../table/features/index.ts";
import type { PaperEntry, PaperOptions, PaperSection } from "../../../../table/ui/index.ts";
import { outcomeOf } from "../../../cards/check/reading.ts";
import { defaultEntryName, defaultHarmName, findHarms } from "../../../changes/harm-effects.ts";
import { resultOfAim } from "../../../checks/aim.ts";
import { draftAsIfInUse } from "../../../checks/attack-draft.ts";
import { attackTraining, buildAttack } from "../../../checks/attack.ts";
import { type Built, trainingOf } from "../../../checks/build.ts";
import { type AttackData, type CheckData, checkOf, type Source } from "../../../checks/check.ts";
import { sourceView } from "../../../checks/wording.ts";
import type { CreatureModel } from "../../../data/creature.ts";
import { describeHarm } from "../../../data/labels.ts";
import { harmCalled, statusCalled } from "../../../data/library.ts";
import { describeOutcome, WeaponModel } from "../../../data/weapon.ts";
import { DEFAULT_EFFORT, planCheck } from "../../../rules/check.ts";
import { effectsOnLanding } from "../../../rules/consequences.ts";
import { HIT_QUALITIES, type HitQuality, LEAST_MARGIN } from "../../../rules/hit.ts";
import { attackQuality } from "../../../rules/outcome.ts";
import { type Bracket, BRACKETS } from "../../../rules/range.ts";
import { statNumber } from "../../../rules/stats.ts";
import { houseRules } from "../../../settings.ts";
import { span } from "../../reference.ts";
import { awayFromScene, numberText, poolText } from "./checks.ts";
import { effectWords, unlessKept } from "./effects.ts";

const BLANK_WEAPONS = 3;

/** An attack on nobody in particular, in clear sight. With no bracket, range has no say in its Effort. */
function attackAt(creature: CreatureModel, weapon: WeaponModel, bracket: Bracket | null): Built {
  const draft = draftAsIfInUse(creature, weapon, []);
  const [usual] = draft.shots;
  if (!usual) throw new Error("A draft always has a shot.");
  const shot = { ...usual, situation: { ...usual.situation, bracket } };
  draft.situation.visibility = null;
  draft.ticks = awayFromScene(buildAttack(creature, weapon, draft, shot));
  return buildAttack(creature, weapon, draft, shot);
}

function poolName(weapon: WeaponModel): string {
  const stat = weapon.poolStat();
  return stat ? t(`STARDUST.Stat.${stat}`) : t("STARDUST.Weapon.FixedPool");
}

/** The successes that give this quality, while Effort is on the die. */
function successesFor(check: CheckData, quality: HitQuality): string {
  const plan = planCheck({ ...checkOf(check), effort: DEFAULT_EFFORT }, check.house);
  const most = plan.dice === 0 ? 0 : plan.target + LEAST_MARGIN.criticalHit;
  const counts = Array.from({ length: most + 1 }, (_, count) => count);
  const giving = counts.filter((count) => attackQuality(plan, count, false, check.house) === quality);
  const [from, to] = [Math.min(...giving), Math.max(...giving)];
  if (giving.length === 0) return "–";
  if (quality === "criticalHit") return span(from, Infinity, String);
  return from === to ? `${from}` : span(from, to, String);
}

/** The harm, with what it does if it lands as it is dealt. It moves up differently when those effects are its own. */
function harmText(attack: AttackData, quality: HitQuality, options: PaperOptions): string {
  const { tier, kind, name } = attack.outcomes[quality];
  if (!tier) return "";
  const harm = `${name || defaultHarmName(kind)} (${describeHarm({ tier, kind })})`;
  const own = attack.brings[quality]?.harm;
  const landed = effectsOnLanding({ tier, kind }, tier, own ?? {}, findHarms([], kind), houseRules.read());
  const entry = own ? harmCalled(name) : harmCalled(defaultEntryName(kind, tier), tier);
  const effects = unlessKept(entry, options, effectWords(landed)).join(" · ");
  if (!effects) return harm;
  return own ? `${harm}: ${effects}` : t("STARDUST.Paper.WithUsual", { harm, effects });
}

function outcomeText(attack: AttackData, quality: HitQuality, options: PaperOptions): string {
  const outcome = outcomeOf(attack, quality);
  const status = statusCalled(outcome.status);
  const parts = [
    describeOutcome({ ...outcome, tier: "", status: "" }),
    harmText(attack, quality, options),
    status ? `${outcome.status}: ${unlessKept(status, options, status.facts()).join(", ")}` : "",
    outcome.note,
  ];
  return stated(parts).join(" · ") || t("STARDUST.Paper.NoEffect");
}

/** Where the figures come from, so that they can be corrected by pen. A card's own list cuts long names short. */
function working(creature: CreatureModel, weapon: WeaponModel, { offers, data: { attack } }: Built): string {
  const draft = draftAsIfInUse(creature, weapon, []);
  const pool = draft.stat ? creature.basePool(draft.stat) : draft.pool;
  const all: Source[] = [
    { label: poolName(weapon), part: "pool" as const, value: statNumber(pool) },
    ...trainingOf(creature, draft, attackTraining(creature, weapon, draft.skill)).sources,
    ...offers.filter(({ ticked }) => ticked),
    ...(attack?.aim ? resultOfAim(attack.aim).sources : []),
  ].filter(({ value }) => value !== 0);
  const parts = [...Map.groupBy(all, ({ label }) => label)].map(
    ([label, changes]) => `${label}: ${changes.map((one) => sourceView(one).change).join(", ")}`,
  );
  return parts.join(" · ");
}

function figuresOf(creature: CreatureModel, weapon: WeaponModel, options: PaperOptions): PaperEntry {
  const built = attackAt(creature, weapon, null);
  const check = built.data;
  const { attack } = check;
  const effortAt = (bracket: Bracket): string =>
    `${t(`STARDUST.Bracket.${bracket}`)}\u00a0${numberText(attackAt(creature, weapon, bracket).data.effort)}`;
  return {
    figures: [
      { label: t("STARDUST.Affects.pool"), value: poolText(check), note: poolName(weapon) },
      { label: t("STARDUST.Affects.rerolls"), value: `${check.rerolls}` },
      { label: t("STARDUST.Field.accuracy"), value: `${check.target}` },
      ...(weapon.ranged ? [] : [{ label: t("STARDUST.Affects.effort"), value: numberText(check.effort) }]),
    ],
    details: weapon.ranged ? [t("STARDUST.Paper.EffortByRange", { efforts: BRACKETS.map(effortAt).join(" · ") })] : [],
    note: t("STARDUST.Paper.Counted", { sources: working(creature, weapon, built) }),
    rows: HIT_QUALITIES.map((quality) => [
      t(`STARDUST.Quality.${quality}`),
      successesFor(check, quality),
      attack ? outcomeText(attack, quality, options) : "",
    ]),
  };
}

async function weaponEntry(creature: CreatureModel, weapon: WeaponModel, options: PaperOptions): Promise<PaperEntry> {
  // Accuracy has a box, where it is shown with its modifiers.
  const accuracy = t("STARDUST.Fact.Accuracy", { accuracy: weapon.accuracy });
  const facts = weapon.facts().filter((fact) => fact !== accuracy);
  const figures = orRefusal(
    () => figuresOf(creature, weapon, options),
    (reason) => ({ details: [reason] }),
  );
  return { ...(await paperEntry(weapon, facts)), ...figures };
}

const blankWeapon = (): PaperEntry => ({
  figures: [
    t("STARDUST.Field.name"),
    t("STARDUST.Row.bracket"),
    t("STARDUST.Field.stat"),
    t("STARDUST.Affects.pool"),
    t("STARDUST.Affects.rerolls"),
    t("STARDUST.Field.accuracy"),
  ].map((label) => ({ label })),
  rows: HIT_QUALITIES.map((quality) => [t(`STARDUST.Quality.${quality}`), ""]),
});

export async function weaponsSection(creature: CreatureModel, options: PaperOptions): Promise<PaperSection[]> {
  if (options.blank) {
    return [{ title: t("STARDUST.Sheet.Weapons"), entries: Array.from({ length: BLANK_WEAPONS }, blankWeapon) }];
  }
  const weapons = creature.owned(WeaponModel).toSorted((a, b) => Number(b.isInUse) - Number(a.isInUse));
  const entries = await Promise.all(weapons.map((weapon) => weaponEntry(creature, weapon, options)));
  return entries.length > 0 ? [{ title: t("STARDUST.Paper.Weapons"), entries }] : [];
}
