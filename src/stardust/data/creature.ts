import { type PathOf, systemOf } from "../../foundry/documents.ts";
import { copiesOf, isFighting, isRecord, namesOf, phrase, recordOf, Refusal, t } from "../../table/base/index.ts";
import { actorModel, isLedgerWrite, type Overview } from "../../table/engine/index.ts";
import { DEFAULT_EFFORT } from "../rules/check.ts";
import type { Combatant } from "../rules/conditions.ts";
import { timeLeft, type Timer } from "../rules/duration.ts";
import { countOn, type Harm, SLOTS_PER_TRACK, TIERS, worstTier } from "../rules/harms.ts";
import { INITIATIVE_STAT } from "../rules/hit.ts";
import { type Meter, METERS, THRESHOLD_PERCENT, thresholdsReached } from "../rules/meters.ts";
import { modifiedCap, modifiedStat } from "../rules/modifiers.ts";
import { type Pool, type Stat, statNumber, STATS } from "../rules/stats.ts";
import { type Treatment, TREATMENT_TABLE } from "../rules/treatment.ts";
import { noteFirstSighting } from "./caps-seen.ts";
import { caughtUp } from "./clock.ts";
import { ailmentsOf, type CreatureData, creatureFields, type HarmEntry } from "./creature-data.ts";
import type { ModifierEntry } from "./fields.ts";
import { GearModel, SpeciesModel, TraitModel } from "./items.ts";
import { describeDuration } from "./labels.ts";

export interface SourcedModifier extends ModifierEntry {
  /** The name of the item, harm or status that carries it. */
  source: string;
}

/** Fields whose change alters the rate of recovery, or what there is to recover. */
const RECOVERY_INPUTS: PathOf<CreatureData>[] = [
  "stress.value",
  "strain.value",
  "activity",
  "danger",
  "conditions",
  "harms",
  "statuses",
];

/** A character or an NPC. */
export class CreatureModel extends actorModel<CreatureData>(creatureFields) {
  /** The models of this character's items of one type, in the sheet's order. */
  owned<M>(model: abstract new (...parameters: never[]) => M): M[] {
    const items = this.parent.items.contents.toSorted((a, b) => a.sort - b.sort || a.name.localeCompare(b.name));
    return items.flatMap((item) => systemOf(item, model) ?? []);
  }

  /** With the harms and statuses of `held`, for a change that is under way. */
  modifiers(held: CreatureData = this): SourcedModifier[] {
    const all: SourcedModifier[] = [];
    const gather = (id: string | null, source: string, modifiers: readonly ModifierEntry[] = []): void => {
      for (const modifier of modifiers) all.push({ ...modifier, id: `${id}-${modifier.id}`, source });
    };
    for (const item of this.parent.items.contents) {
      const gear = systemOf(item, GearModel);
      const inUse = gear?.isInUse ? gear : null;
      gather(item.id, item.name, (systemOf(item, SpeciesModel) ?? systemOf(item, TraitModel) ?? inUse)?.modifiers);
    }
    for (const { id, name, modifiers } of ailmentsOf(held)) gather(id, name, modifiers);
    return all;
  }

  /** The stat before our modifiers, which a check lists one by one. */
  basePool(stat: Stat): Pool {
    return this.stats[stat].unusable ? "X" : this.stats[stat].value;
  }

  pools(): Record<Stat, Pool> {
    const modifiers = this.modifiers();
    return recordOf(STATS, (stat) => modifiedStat(this.basePool(stat), modifiers, stat));
  }

  cap(meter: Meter, held: CreatureData = this): number {
    return modifiedCap(this[meter].cap, this.modifiers(held), meter);
  }

  groupPoints(id: string): number {
    return this.groups.find((group) => group.id === id)?.points ?? 0;
  }

  injuries(): HarmEntry[] {
    return this.harms.filter(({ kind }) => kind === "physical");
  }

  /** The id of the injury that a treatment is for unless told otherwise: the newest one not yet tried, else the newest. */
  injuryFor(treatment: Treatment): string {
    const injuries = TREATMENT_TABLE[treatment].oncePerInjury ? this.injuries() : [];
    return (injuries.findLast(({ treated }) => !treated) ?? injuries.at(-1))?.id ?? "";
  }

  combatant(): Combatant {
    return {
      conditions: this.conditions,
      silhouette: this.silhouette + (this.owned(SpeciesModel)[0]?.silhouette ?? 0),
      strainThresholds: thresholdsReached(this.strain.value, this.cap("strain")),
    };
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    // Token bars read `max`.
    for (const meter of METERS) Object.assign(this[meter], { max: this.cap(meter) });
    noteFirstSighting(this);
  }

  /** Closes the span of recovery so far, so that quiet hours before a change do not count after it. */
  protected override async _preUpdate(changes: Record<string, unknown>, options: object, user: User): Promise<boolean> {
    if ((await super._preUpdate(changes, options, user)) === false) return false;
    const { system } = changes;
    const now = game.time.worldTime;
    if (!isRecord(system) || !RECOVERY_INPUTS.some((path) => foundry.utils.hasProperty(system, path))) return true;
    const copies = copiesOf(this.parent).flatMap((copy) => creatureOf(copy) ?? []);
    if (copies.length > 0) await (await import("./copies-clock.ts")).closeSpansOf(copies, now);
    if (isLedgerWrite(changes) || "recovery" in system || this.recovery.at >= now) return true;
    system.recovery = caughtUp(this, now, isFighting(this.parent)).recovery;
    return true;
  }

  override statusIds(): string[] {
    const worst = worstTier(this.harms);
    return [...this.conditions, ...(worst ? [`${worst}Harm`] : []), ...(this.statuses.length > 0 ? ["status"] : [])];
  }

  override restoreLimits(data: CreatureData): void {
    for (const meter of METERS) data[meter].value = Math.max(0, data[meter].value);
    if (this.stress.value <= this.cap("stress")) data.stress.value = Math.min(data.stress.value, this.cap("stress"));
    const overfilled = TIERS.find(
      (tier) => countOn(data.harms, tier) > Math.max(SLOTS_PER_TRACK, countOn(this.harms, tier)),
    );
    if (overfilled) throw new Refusal("STARDUST.Refusal.TrackFull", { tier: phrase(`STARDUST.Tier.${overfilled}`) });
  }

  override woundStatuses(): string[] {
    return TIERS.map((tier) => `${tier}Harm`);
  }

  override outStatuses(): string[] {
    return ["defeated"];
  }

  override clockMark(): PathOf<CreatureData> {
    return "recovery.at";
  }

  override timers(data: CreatureData): Timer[] {
    return data.statuses;
  }

  override rollData(): Record<string, number> {
    const pools = this.pools();
    const stats = recordOf(STATS, (stat) => Math.max(0, statNumber(pools[stat])));
    return { ...stats, stress: this.stress.value, strain: this.strain.value };
  }

  override initiativeFormula(): string {
    return `(@${INITIATIVE_STAT})d6effort${DEFAULT_EFFORT}`;
  }

  /** A harm outlasts the Stress or Strain that came with it, and counts as much as its threshold. */
  override hurt(): number {
    const worst = worstTier(this.harms);
    return Math.max(super.hurt(), worst ? THRESHOLD_PERCENT[worst] / 100 : 0);
  }

  override overview(): Overview {
    const severity = ({ tier }: Harm): number => TIERS.indexOf(tier);
    const harms = this.harms.toSorted((a, b) => severity(b) - severity(a));
    return {
      meters: METERS.map((id) => {
        const [value, max] = [this[id].value, this.cap(id)];
        return { id, label: t(`STARDUST.Meter.${id}`), value, max, hurt: Math.min(1, value / max) };
      }),
      troubles: [
        ...this.conditions.map((id) => t(`STARDUST.Condition.${id}`)),
        ...harms.map(({ name, tier }) => `${name} (${t(`STARDUST.Tier.${tier}`)})`),
      ],
      readied: this.statuses.map((status) => ({
        label: `${status.name}: ${describeDuration(timeLeft(status, game.time.worldTime))}`,
        icon: "fa-solid fa-hourglass-half",
      })),
    };
  }
}

export const creatureOf = (actor: Actor | null | undefined): CreatureModel | null => systemOf(actor, CreatureModel);

export function creatureFor(actor: Actor): CreatureModel {
  const creature = creatureOf(actor);
  if (!creature) throw new Refusal("POOL.Refusal.WrongGame", namesOf(actor));
  return creature;
}
