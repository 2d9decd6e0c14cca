import {
  choice,
  decimal,
  type Field,
  type Fields,
  flag,
  group,
  text,
  whole,
  wholeOrNull,
} from "../../foundry/fields.ts";
import { MOST_METRES } from "../../math/lengths.ts";
import { recordOf, t } from "../../table/base/index.ts";
import { carriedModel } from "../../table/engine/index.ts";
import { type Condition, CONDITIONS } from "../rules/conditions.ts";
import { HARM_KINDS, type HarmKind, type Tier, TIERS } from "../rules/harms.ts";
import { attackStat, HIT_QUALITIES, type HitQuality } from "../rules/hit.ts";
import { LIMITS } from "../rules/limits.ts";
import { type Bracket, BRACKETS } from "../rules/range.ts";
import { type Stat, STATS } from "../rules/stats.ts";
import { ALIEN_BUILDS, type WeaponProperties, WEAR } from "../rules/weapon.ts";
import { amount, type ModifierEntry, modifiers } from "./fields.ts";
import { describeAmounts, describeHarm, describeModifier } from "./labels.ts";

/** What one hit quality does to the target. */
export interface Outcome {
  /** Blank for no harm. */
  tier: Tier | "";
  kind: HarmKind;
  name: string;
  lethal: boolean;
  strain: number;
  /** A stat of the attacker's that is added to the Strain. */
  strainStat: Stat | "";
  stress: number;
  note: string;
}

export interface WeaponOutcome extends Outcome {
  /** The name of a status in the library, or blank. */
  status: string;
  condition: Condition | "";
}

export const WEAPON_FLAGS = ["rifle", "sniper", "scope", "homing"] as const;

export interface WeaponData extends Record<(typeof WEAPON_FLAGS)[number], boolean> {
  ranged: boolean;
  /** Blank for the usual one. */
  stat: Stat | "";
  fixedPool: number | null;
  skill: string;
  accuracy: number;
  effective: { near: Bracket; far: Bracket };
  /** A radius in metres, or 0. */
  blast: number;
  alien: (typeof ALIEN_BUILDS)[number] | "";
  wear: (typeof WEAR)[number] | "";
  outcomes: Record<HitQuality, WeaponOutcome>;
  /** For its own attacks only. */
  modifiers: ModifierEntry[];
  /** Part of its owner, such as claws, and so no belonging. */
  natural: boolean;
  /** The id of the species item that gave it. */
  grantedBy: string;
}

export const usualReach = (ranged: boolean): WeaponData["effective"] =>
  ranged ? { near: "pointBlank", far: "close" } : { near: "melee", far: "melee" };

const STARTING_TIERS = { criticalMiss: "", miss: "", graze: "minor", hit: "major", criticalHit: "critical" } as const;

export const outcomeFields = (quality: HitQuality): Fields<Outcome> => ({
  tier: choice(["", ...TIERS], STARTING_TIERS[quality]),
  kind: choice(HARM_KINDS, "physical"),
  name: text(),
  lethal: flag(),
  strain: amount(),
  strainStat: choice(["", ...STATS], ""),
  stress: amount(),
  note: text(),
});

const weaponOutcome = (quality: HitQuality): Field<WeaponOutcome> =>
  group<WeaponOutcome>({ ...outcomeFields(quality), status: text(), condition: choice(["", ...CONDITIONS], "") });

const weaponFields = (): Fields<WeaponData> => ({
  ranged: flag(true),
  stat: choice(["", ...STATS], ""),
  fixedPool: wholeOrNull({ min: 0, max: LIMITS.dice }),
  skill: text(),
  accuracy: whole(3, { min: 0, max: LIMITS.target }),
  effective: group({ near: choice(BRACKETS, usualReach(true).near), far: choice(BRACKETS, usualReach(true).far) }),
  blast: decimal(0, { min: 0, max: MOST_METRES }),
  ...recordOf(WEAPON_FLAGS, () => flag()),
  alien: choice(["", ...ALIEN_BUILDS], ""),
  wear: choice(["", ...WEAR], ""),
  outcomes: group<WeaponData["outcomes"]>(recordOf(HIT_QUALITIES, weaponOutcome)),
  modifiers: modifiers(),
  natural: flag(),
  grantedBy: text(),
});

export class WeaponModel extends carriedModel<WeaponData>(weaponFields) {
  override get isCarried(): boolean {
    return !this.natural;
  }

  override get isAttack(): boolean {
    return true;
  }

  /** Null when the weapon fixes its own Pool. */
  poolStat(): Stat | null {
    return this.fixedPool === null ? this.stat || attackStat(this.ranged) : null;
  }

  /** A melee weapon's sheet hides the ranged properties, so they do not count. */
  properties(): WeaponProperties {
    return {
      ...recordOf(WEAPON_FLAGS, (name) => this.ranged && this[name]),
      ranged: this.ranged,
      effective: [this.effective.near, this.effective.far],
      alien: this.alien || null,
      wear: this.wear || null,
    };
  }

  /** An end of the effective range that is moved past the other takes that one along. */
  protected override async _preUpdate(changes: Record<string, unknown>, options: object, user: User): Promise<boolean> {
    if ((await super._preUpdate(changes, options, user)) === false) return false;
    const moved = foundry.utils.getProperty(changes, "system.effective") as
      Partial<WeaponData["effective"]> | undefined;
    const { near, far } = { ...this.effective, ...moved };
    if (!moved || BRACKETS.indexOf(near) <= BRACKETS.indexOf(far)) return true;
    Object.assign(moved, { near: moved.far ?? near, far: moved.near ?? far });
    return true;
  }

  override facts(): string[] {
    const properties = this.properties();
    const brackets = new Set([this.effective.near, this.effective.far].map((end) => t(`STARDUST.Bracket.${end}`)));
    return [
      t("STARDUST.Fact.Accuracy", { accuracy: this.accuracy }),
      [...brackets].join(" – "),
      ...(this.blast > 0 ? [t("POOL.Blast.Fact", { metres: this.blast })] : []),
      ...(this.natural ? [t("STARDUST.Library.Natural")] : []),
      ...(this.skill ? [this.skill] : []),
      ...WEAPON_FLAGS.filter((name) => properties[name]).map((name) => t(`STARDUST.WeaponFlag.${name}`)),
      ...[this.alien, this.wear].filter(Boolean).map((state) => t(`STARDUST.WeaponState.${state}`)),
      ...this.modifiers.map(describeModifier),
    ];
  }
}

export function describeOutcome(outcome: WeaponOutcome): string {
  const { tier, kind, name, lethal, status, condition } = outcome;
  const harm = tier && `${name || t(`STARDUST.DefaultHarm.${kind}`)} (${describeHarm({ tier, kind })})`;
  const states = [status, condition && t(`STARDUST.Condition.${condition}`)];
  return [harm, lethal && t("STARDUST.Field.lethal"), ...describeAmounts(outcome), ...states]
    .filter(Boolean)
    .join(" · ");
}
