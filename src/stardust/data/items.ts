import { systemOf } from "../../foundry/documents.ts";
import { choice, entries, type Entry, flag, group, list, text, whole, wholeOrNull } from "../../foundry/fields.ts";
import { isSameName } from "../../math/names.ts";
import { counted, notify, say, signed, t } from "../../table/base/index.ts";
import { carriedModel, itemModel, type Named } from "../../table/engine/index.ts";
import { type Duration, DURATION_UNITS } from "../rules/duration.ts";
import { LIMITS } from "../rules/limits.ts";
import { type Stat, STATS, type Tag, TAGS } from "../rules/stats.ts";
import { worldGroups } from "../settings.ts";
import { type HarmDetails, harmDetails, type ModifierEntry, modifiers } from "./fields.ts";
import { describeDuration, describeHarm, describeModifier } from "./labels.ts";

interface SkillData {
  points: number;
  /** The stat that the skill is usually rolled with. */
  stat: Stat;
  groups: string[];
  tags: Tag[];
  key: string;
}

export class SkillModel extends itemModel<SkillData>(() => ({
  points: whole(1, { min: 0, max: LIMITS.rerolls }),
  stat: choice(STATS, "int"),
  groups: list(text()),
  tags: list(choice(TAGS, "physical")),
  key: text(),
})) {
  /** A skill goes on answering to its first name, and cannot take that of another of its owner's. */
  protected override async _preUpdate(changes: Record<string, unknown>, options: object, user: User): Promise<boolean> {
    if ((await super._preUpdate(changes, options, user)) === false) return false;
    const { name } = changes;
    if (typeof name !== "string" || name === this.parent.name) return true;
    const others = this.parent.actor?.items.filter(
      (item) => item.id !== this.parent.id && !!systemOf(item, SkillModel),
    );
    if (others?.some((other) => isSameName(name, other.name))) {
      notify(t("STARDUST.Refusal.SkillTwice", { name }));
      return false;
    }
    const hasKey = this.key !== "" || foundry.utils.hasProperty(changes, "system.key");
    if (!hasKey) foundry.utils.setProperty(changes, "system.key", this.parent.name);
    return true;
  }

  override otherNames(): string[] {
    return [this.key, ...super.otherNames()];
  }

  override facts(): string[] {
    return [
      t(`STARDUST.Stat.${this.stat}`),
      say(counted("STARDUST.Rerolls", this.points)),
      ...worldGroups().flatMap(({ id, name }) => (this.groups.includes(id) ? name : [])),
      ...this.tags.map((tag) => t(`STARDUST.Tag.${tag}`)),
    ];
  }
}

interface Modifying {
  modifiers: ModifierEntry[];
}

interface TraitData extends Modifying {
  /** The id of the species item that gave it. */
  grantedBy: string;
}

export class TraitModel extends itemModel<TraitData>(() => ({ modifiers: modifiers(), grantedBy: text() })) {
  override facts(): string[] {
    return this.modifiers.map(describeModifier);
  }
}

interface SpeciesData extends Modifying {
  silhouette: number;
  /** The traits and natural weapons that come and go with it. */
  grants: (Entry & Named)[];
}

export class SpeciesModel extends itemModel<SpeciesData>(() => ({
  modifiers: modifiers(),
  silhouette: whole(0, { min: -LIMITS.silhouette, max: LIMITS.silhouette }),
  grants: entries({ uuid: text(), name: text() }),
})) {
  override get granted(): Named[] {
    return this.grants;
  }

  override facts(): string[] {
    const size = this.silhouette === 0 ? [] : [t("STARDUST.Fact.Silhouette", { size: signed(this.silhouette) })];
    return [...this.modifiers.map(describeModifier), ...size, ...this.grants.map(({ name }) => name)];
  }
}

export class GearModel extends carriedModel<Modifying>(() => ({ modifiers: modifiers() })) {
  override facts(): string[] {
    return this.modifiers.map(describeModifier);
  }
}

/** A preset: given to a character, by a drop or a macro, it becomes an entry on a track and no item. */
export class HarmModel extends itemModel<HarmDetails & { lethal: boolean }>(() => ({
  ...harmDetails(),
  lethal: flag(),
})) {
  override get variant(): string {
    return this.tier;
  }

  override facts(): string[] {
    return [
      describeHarm(this),
      ...(this.lethal ? [t("STARDUST.Field.lethal")] : []),
      ...this.modifiers.map(describeModifier),
      ...(this.removal ? [t("STARDUST.Fact.Removal", { removal: this.removal })] : []),
    ];
  }
}

/** A preset: given to a character, it starts a timed status. */
export class StatusModel extends itemModel<Modifying & { duration: Duration }>(() => ({
  modifiers: modifiers(),
  duration: group<Duration>({
    value: wholeOrNull({ min: 1, max: LIMITS.amount }),
    unit: choice(DURATION_UNITS, "hours"),
  }),
})) {
  override facts(): string[] {
    return [describeDuration(this.duration), ...this.modifiers.map(describeModifier)];
  }
}
