import { prefillSystem, systemOf } from "../../foundry/documents.ts";
import { clamp, sum } from "../../math/numbers.ts";
import { namesOf, Refusal } from "../../table/base/index.ts";
import { actorModel, isLedgerWrite } from "../../table/engine/index.ts";
import { actionsLeft, actionsThisTurn } from "../rules/actions.ts";
import type { Skill } from "../rules/skills.ts";
import {
  BASE_ACTIONS,
  type Body,
  canAct,
  type Gauge,
  type Meter,
  METERS,
  type Vitals,
  vitals,
} from "../rules/vitals.ts";
import { houseRules, ownConditions } from "../settings.ts";
import {
  type CreatureData,
  type Guard,
  type PlayState,
  playStateFields,
  type StoredMeter,
  type UseKind,
} from "./creature-data.ts";
import { type FeatModel, featOf } from "./feat.ts";
import { noteProtector } from "./protectors.ts";
import { itemSkillId, type KnownSkill } from "./skills.ts";

type LiveMeter = StoredMeter & Gauge;

/** What characters and enemies share: pools, conditions, actions and feats. */
export class CreatureModel extends actorModel<PlayState>(playStateFields) {
  declare life: LiveMeter;
  declare stamina: LiveMeter;
  declare sanity: LiveMeter;

  /** Every skill, powers and hidden ones included. */
  skillList(): KnownSkill[] {
    return [];
  }

  /** The dice in one of the rulebook's skills. */
  protected diceIn(_skill: Skill): number {
    return 0;
  }

  /** Actions a turn, before feats and conditions. */
  get flatActions(): number {
    return BASE_ACTIONS;
  }

  /** Defense that needs no item, trait or action. */
  get flatDefense(): number {
    return 0;
  }

  /** A pool's size before powers and equipment, given this `system` data. */
  protected meterSize(_meter: Meter, _system: object): number {
    return 0;
  }

  get feats(): FeatModel[] {
    return this.parent.items.contents.map(featOf).filter((feat) => feat !== null);
  }

  /** All but the equipment that is stowed or used up. */
  get featsInUse(): FeatModel[] {
    return this.feats.filter(({ isInUse }) => isInUse);
  }

  get powers(): FeatModel[] {
    return this.feats.filter(({ kind }) => kind === "power");
  }

  skill(id: string): KnownSkill | undefined {
    return this.skillList().find((skill) => skill.id === id);
  }

  protected powerSkill({ id, name }: FeatModel, value: number, dice: number): KnownSkill {
    return { id: itemSkillId(id), name, trainedOnly: true, bought: value, value, dice };
  }

  isWorking(feat: FeatModel, state: PlayState = this): boolean {
    return feat.isInUse && (!(feat.isDevice && feat.needsActivation) || state.switchedOn.includes(feat.id));
  }

  private fromDevices(amount: (feat: FeatModel) => number, state: PlayState = this, feats = this.feats): number {
    return sum(feats.filter((feat) => feat.isDevice && this.isWorking(feat, state)).map(amount));
  }

  private meterMax(meter: Meter, system: object = this): number {
    return Math.max(1, this.meterSize(meter, system) + this.fromDevices(({ maxima }) => maxima[meter]));
  }

  used(feat: FeatModel, kind: UseKind): number {
    return this.uses.filter((use) => use.item === feat.id && use.kind === kind).length;
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    for (const meter of METERS) {
      const max = this.meterMax(meter);
      Object.assign(this[meter], { max, value: Math.max(0, max - this[meter].lost) });
    }
    noteProtector(this.parent, this.guards);
  }

  /** A pool now, or as a change would leave it. */
  gauge(meter: Meter, state: CreatureData = this, feats = this.feats): Gauge {
    const raisedIn = (one: PlayState): number => this.fromDevices(({ maxima }) => maxima[meter], one, feats);
    const max = state === this ? this[meter].max : Math.max(1, this[meter].max + raisedIn(state) - raisedIn(this));
    return { max, value: Math.max(0, max - state[meter].lost) };
  }

  /** What the rules need to know, now or as a change would leave it. */
  body(state: CreatureData = this): Body {
    const { feats } = this;
    const gauge = (meter: Meter): Gauge => this.gauge(meter, state, feats);
    return {
      life: gauge("life"),
      stamina: gauge("stamina"),
      sanity: gauge("sanity"),
      conditions: state.conditions,
      spared: state.spared,
      veteran: feats.some(({ kind }) => kind === "veteran"),
      baseActions: this.flatActions + this.fromDevices(({ actions }) => actions, state, feats),
    };
  }

  vitals(state: CreatureData = this): Vitals {
    return vitals(this.body(state), houseRules.read(), ownConditions.get());
  }

  /** Ruling: a defensive action counts only while its giver can act. */
  get standingGuards(): Guard[] {
    return this.guards.length > 0 && canAct(this.vitals().conditions) ? this.guards : [];
  }

  actionCount(state: CreatureData = this): { left: number; total: number } {
    const { actions } = this.vitals(state);
    return { left: actionsLeft(actions, state.turn), total: actionsThisTurn(actions, state.turn) };
  }

  protected override async _preCreate(
    data: Record<string, unknown>,
    options: object,
    user: User,
  ): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const source = this.toObject();
    prefillSystem<CreatureData>(this.parent, this.valuesAsLosses(source, source));
  }

  protected override async _preUpdate(
    changes: Record<string, unknown>,
    options: object,
    user: User,
  ): Promise<boolean | void> {
    if ((await super._preUpdate(changes, options, user)) === false) return false;
    const system = changes.system as Partial<CreatureData> | undefined;
    if (!system || isLedgerWrite(changes)) return;
    if (METERS.some((meter) => typeof system[meter]?.value === "number")) {
      const source = this.toObject();
      const changed = foundry.utils.mergeObject(source, system, { inplace: false });
      for (const [meter, written] of Object.entries(this.valuesAsLosses(changed, source))) {
        Object.assign(Reflect.get(system, meter) as StoredMeter, written);
      }
    }
    if (system.life?.lost !== undefined && system.life.lost < this.life.max) system.spared = false;
    // Hours that passed before a wound do not heal it, and nor do those of lying dead.
    const isWounded = METERS.some((meter) => (system[meter]?.lost ?? 0) > this[meter].lost);
    if (isWounded || this.vitals().conditions.includes("dead")) {
      system.regeneratedTo = Math.max(system.regeneratedTo ?? this.regeneratedTo, game.time.worldTime);
    }
  }

  private valuesAsLosses(changed: object, source: object): Partial<Record<Meter, StoredMeter>> {
    const written = METERS.flatMap((meter): [Meter, StoredMeter][] => {
      const value: unknown = foundry.utils.getProperty(changed, `${meter}.value`);
      if (typeof value !== "number") return [];
      // The same update may resize the pool, while Active Effects show only in the prepared size.
      const max =
        (this[meter].max ?? this.meterMax(meter)) + this.meterSize(meter, changed) - this.meterSize(meter, source);
      return [[meter, { value: null, lost: clamp(max - Math.round(value), 0, max) }]];
    });
    return Object.fromEntries(written);
  }
}

export const creatureOf = (actor: Actor | null | undefined): CreatureModel | null => systemOf(actor, CreatureModel);

export function creatureFor(actor: Actor): CreatureModel {
  const creature = creatureOf(actor);
  if (!creature) throw new Refusal("PDB6.Refusal.OtherGame", namesOf(actor));
  return creature;
}
