import { systemOf } from "../../foundry/documents.ts";
import { choice, type Field, flag, group, list, text, whole } from "../../foundry/fields.ts";
import { withFields } from "../../foundry/models.ts";
import { MAX_DICE } from "../rules/check.ts";
import { enemy, ENEMY_TIERS, type EnemyFigures, type EnemyRow, type EnemyTier } from "../rules/enemies.ts";
import type { Meter } from "../rules/vitals.ts";
import { PdbActorModel } from "./actor.ts";
import { meterFields, type StoredMeter } from "./creature-data.ts";
import { personalityField, type StoredPersonality } from "./personality.ts";
import { commonSkills, type KnownSkill } from "./skills.ts";

/** A pool's `size` is its figure from the table; its `max` adds powers and equipment. */
export interface EnemyData extends Omit<EnemyFigures, Meter>, Record<Meter, StoredMeter & { size: number }> {
  tier: EnemyTier;
  primarySkills: string[];
  /** A personality that is taken off keeps its choices, for when it is added again. */
  hasPersonality: boolean;
  personality: StoredPersonality;
}

const DEFAULT_TIER = "low";

const figure = (row: EnemyRow, min = 0): Field<number> => whole(enemy(DEFAULT_TIER)[row], { min, max: MAX_DICE });
const meter = (name: Meter): Field<EnemyData["life"]> =>
  group<EnemyData["life"]>({ ...meterFields(), size: figure(name, 1) });

export class EnemyModel extends withFields<PdbActorModel, EnemyData>(PdbActorModel, () => ({
  tier: choice(ENEMY_TIERS, DEFAULT_TIER),
  actions: figure("actions"),
  life: meter("life"),
  stamina: meter("stamina"),
  sanity: meter("sanity"),
  defense: figure("defense"),
  primary: figure("primary"),
  secondary: figure("secondary"),
  primarySkills: list(text()),
  hasPersonality: flag(),
  personality: personalityField(),
})) {
  override get flatActions(): number {
    return this.actions;
  }

  override get flatDefense(): number {
    return this.defense;
  }

  protected override meterSize(name: Meter, system: object): number {
    return (system as EnemyData)[name].size;
  }

  /** An enemy's figures are dice, so it rolls any skill. */
  protected override diceIn(skill: string): number {
    return this.primarySkills.includes(skill) ? this.primary : this.secondary;
  }

  /** Ruling: an enemy's powers are primary. */
  override skillList(): KnownSkill[] {
    const skills = commonSkills().map((skill) => {
      const dice = this.diceIn(skill.id);
      return { ...skill, bought: dice, value: dice, dice };
    });
    return [...skills, ...this.powers.map((power) => this.powerSkill(power, this.primary, this.primary))];
  }
}

export const enemyOf = (actor: Actor | null | undefined): EnemyModel | null => systemOf(actor, EnemyModel);
