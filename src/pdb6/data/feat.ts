import { systemOf, updateSource } from "../../foundry/documents.ts";
import { choice, type Field, flag, group, list, text, whole, wholeOrNull } from "../../foundry/fields.ts";
import { iconPath } from "../../foundry/system.ts";
import { recordOf, signed, t } from "../../table/base/index.ts";
import { carriedModel } from "../../table/engine/index.ts";
import {
  EQUIPMENT_BOOSTS,
  featBonus,
  featDefense,
  type FeatEffect,
  POWER_USES,
  speciesDiscount,
  TRAIT_KINDS,
} from "../rules/feats.ts";
import { equipmentGrade, FEAT_KINDS, featCost, type FeatKind, type FeatPrice } from "../rules/points.ts";
import { USE_PERIODS, type UseLimit, type UsePeriod } from "../rules/powers.ts";
import { MASTER, UNTRAINED } from "../rules/skills.ts";
import { type Meter, METERS, trackedMeters } from "../rules/vitals.ts";
import { creditsPerPoint, harmLabel, houseRules } from "../settings.ts";
import { attackFact, proficiencyFact, skillName, spoken } from "./facts.ts";
import { attackField, type AttackPreset, harmTypeField } from "./fields.ts";
import { actionsLabel, diceLabel, meterLabel } from "./labels.ts";
import { blastFact, rangeFact, refusesRange } from "./range.ts";
import { speciesOf } from "./species.ts";

export const REGENERATION_PERIODS = ["turn", "hour"] as const;

/** Every kind of feat has every field, so changing a feat's kind loses nothing. */
export interface FeatData extends FeatEffect {
  free: boolean;
  discount: number;
  /** The id of the species item that gave it. */
  grantedBy: string;
  /** What a proficiency covers. */
  subject: string;
  /** The proficiency that equipment needs. */
  proficiency: string;
  /** When the dice apply. With none, they are ticked in every matching roll. */
  when: string;
  regeneration: { amount: number; per: (typeof REGENERATION_PERIODS)[number]; pool: Meter };
  /** A power's bought skill value. */
  value: number;
  use: (typeof POWER_USES)[number];
  uses: Record<UsePeriod, UseLimit>;
  refund: boolean;
  staminaWhenSpent: boolean;
  sanityCost: number;
  attack: AttackPreset;
  needsActivation: boolean;
  actions: number;
  actionPool: number;
  maxima: Record<Meter, number>;
}

const small = (initial = 0): Field<number> => whole(initial, { min: 0, max: 100 });

const featFields = carriedModel<FeatData>(() => ({
  kind: choice(FEAT_KINDS, "focus"),
  grade: whole(1, { min: 1, max: 3 }),
  free: flag(),
  discount: small(),
  grantedBy: text(),
  subject: text(),
  proficiency: text(),
  trait: choice(TRAIT_KINDS, "resistance"),
  boost: choice(EQUIPMENT_BOOSTS, "dice"),
  skills: list(text()),
  when: text(),
  stops: list(harmTypeField()),
  restrictedAction: text(),
  regeneration: group({ amount: small(1), per: choice(REGENERATION_PERIODS, "hour"), pool: choice(METERS, "life") }),
  value: whole(UNTRAINED, { min: UNTRAINED, max: MASTER }),
  use: choice(POWER_USES, "utility"),
  uses: group(
    recordOf(USE_PERIODS, () => group<UseLimit>({ limited: flag(), max: wholeOrNull({ min: 0, max: 100 }) })),
  ),
  refund: flag(),
  staminaWhenSpent: flag(),
  sanityCost: small(),
  attack: attackField(),
  needsActivation: flag(),
  actions: small(),
  actionPool: small(),
  maxima: group(recordOf(METERS, () => small())),
}));

export class FeatModel extends featFields {
  get id(): string {
    return this.parent.id ?? "";
  }

  get name(): string {
    return this.parent.name;
  }

  override get isCarried(): boolean {
    return this.kind === "equipment";
  }

  /** Points pay for one row, so each piece that was bought with them has its own. */
  override get stacks(): boolean {
    return this.free;
  }

  /** Only powers and equipment are switched on, add actions or raise pools. */
  get isDevice(): boolean {
    return this.kind === "power" || this.kind === "equipment";
  }

  override get isAttack(): boolean {
    return this.kind === "power"
      ? this.use === "harm"
      : (this.kind === "equipment" || this.kind === "trait") && this.attack.enabled;
  }

  /** The extra action that appendages give once a turn, or `""`. */
  get extraAction(): string {
    return this.kind === "trait" && this.trait === "appendages" ? this.restrictedAction : "";
  }

  get pointPrice(): FeatPrice {
    const discounts = speciesOf(this.parent.actor).flatMap((species) => species.discounts);
    const { kind, grade, free } = this;
    const held = featNames(this.parent.actor, kind);
    const granted = [this.name, this.originalName].map((name) => speciesDiscount(discounts, { kind, name }, held));
    return { kind, grade, free, discount: this.discount + Math.max(...granted) };
  }

  /** Its own price, or else what its points come to at the world's rate. */
  get creditPrice(): number {
    return this.price || featCost({ kind: this.kind, grade: this.grade }) * creditsPerPoint.get();
  }

  override facts(): string[] {
    return featFacts(this);
  }

  protected override async _preCreate(
    data: Record<string, unknown>,
    options: object,
    user: User,
  ): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (this.parent.img === iconPath("pdb6/feat")) updateSource(this.parent, { img: iconPath(`pdb6/${this.kind}`) });
  }

  /** A feat that still has its kind's picture keeps up with a change of kind. */
  protected override async _preUpdate(
    changes: Record<string, unknown>,
    options: object,
    user: User,
  ): Promise<boolean | void> {
    if ((await super._preUpdate(changes, options, user)) === false) return false;
    if (refusesRange(this.name, this.attack.optimal, changes)) return false;
    const kind = FEAT_KINDS.find((one) => one === foundry.utils.getProperty(changes, "system.kind"));
    if (kind && (changes.img ?? this.parent.img) === iconPath(`pdb6/${this.kind}`))
      changes.img = iconPath(`pdb6/${kind}`);
  }
}

export const featOf = (item: Item | null | undefined): FeatModel | null => systemOf(item, FeatModel);

export const featNames = (actor: Actor | null, kind: FeatKind): string[] =>
  actor?.items.filter((item) => featOf(item)?.kind === kind).map(({ name }) => name) ?? [];

function diceFact(feat: FeatModel): string | false {
  const dice = featBonus(feat);
  const skills = feat.skills.map((id) => skillName(id, feat.parent.actor)).join(", ");
  const uses = skills && feat.when ? `${skills} (${feat.when})` : skills || feat.when;
  return dice > 0 && spoken([diceLabel(dice, true), uses]).join(": ");
}

function defenseFact(feat: FeatModel): string | false {
  const house = houseRules.read();
  const protection = featDefense(feat, feat.stops[0] ?? house.commonHarm, house);
  const stops = feat.stops.length === 0 && feat.kind === "trait" ? [house.commonHarm] : feat.stops;
  const against = stops.map(harmLabel).join(", ");
  return (
    protection !== null && spoken([t("PDB6.Card.Guard", { amount: signed(protection.value) }), against]).join(": ")
  );
}

function deviceFacts(feat: FeatModel): (string | false)[] {
  const tracked = trackedMeters(houseRules.read());
  const costsSanity = feat.kind === "power" && feat.sanityCost > 0 && tracked.includes("sanity");
  return [
    feat.actions > 0 && actionsLabel(feat.actions, true),
    ...tracked.map((pool) => feat.maxima[pool] > 0 && `${signed(feat.maxima[pool])} ${meterLabel(pool)}`),
    feat.actionPool > 0 && t("PDB6.Fact.ActionPool", { size: feat.actionPool }),
    costsSanity && t("PDB6.Fact.SanityCost", { amount: feat.sanityCost }),
    feat.kind === "equipment" && proficiencyFact(feat),
  ];
}

function featFacts(feat: FeatModel): string[] {
  const { kind, regeneration } = feat;
  const regenerates = kind === "trait" && feat.trait === "regeneration";
  return spoken([
    kind === "equipment" ? t(`PDB6.Grade.${equipmentGrade(feat.grade).name}`) : t(`PDB6.FeatKind.${kind}`),
    kind === "veteran" && actionsLabel(1, true),
    kind === "proficiency" && feat.subject,
    kind === "power" && !feat.isAttack && t(`PDB6.PowerUse.${feat.use}`),
    diceFact(feat),
    defenseFact(feat),
    regenerates &&
      `${signed(regeneration.amount)} ${meterLabel(regeneration.pool)} ${t(`PDB6.Per.${regeneration.per}`)}`,
    feat.extraAction !== "" && `${actionsLabel(1, true)}: ${feat.extraAction}`,
    feat.isAttack && attackFact(feat.attack),
    feat.isAttack && rangeFact(feat.attack, kind === "power"),
    feat.isAttack && blastFact(feat.attack),
    ...(feat.isDevice ? deviceFacts(feat) : []),
  ]).filter((fact) => fact !== feat.name);
}
