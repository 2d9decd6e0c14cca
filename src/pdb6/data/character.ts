import { systemOf } from "../../foundry/documents.ts";
import { choice, entries, type Entry, type Field, group, text, whole } from "../../foundry/fields.ts";
import { withFields } from "../../foundry/models.ts";
import { sum } from "../../math/numbers.ts";
import { recordOf } from "../../table/base/index.ts";
import { type Awarded, awardFields } from "../../table/engine/index.ts";
import { STARTING_LEVELS, type StartingLevel } from "../rules/points.ts";
import { isSkill, MASTER, type Skill, skillDice, SKILLS, TRAINED_ONLY, UNTRAINED } from "../rules/skills.ts";
import { type Meter, METER_RULES, METERS } from "../rules/vitals.ts";
import { worldStart } from "../settings.ts";
import { PdbActorModel } from "./actor.ts";
import { meterFields, type StoredMeter } from "./creature-data.ts";
import { personalityField, type StoredPersonality } from "./personality.ts";
import { commonSkills, type KnownSkill } from "./skills.ts";
import { speciesOf } from "./species.ts";

/** `bonus` is the GM's own change to a pool's size. */
export interface CharacterData extends Awarded, Record<Meter, StoredMeter & { bonus: number }> {
  level: StartingLevel;
  /** Bought values. */
  skills: Record<Skill, number>;
  /** Bought values of world skills. Each keeps its name, so that it outlives its removal from the world. */
  extraSkills: (Entry & { name: string; value: number })[];
  /** The GM's own changes to actions a turn and to Defense. */
  bonuses: { actions: number; defense: number };
  role: string;
  personality: StoredPersonality;
}

const skillValue = (): Field<number> => whole(UNTRAINED, { min: UNTRAINED, max: MASTER });
const adjustment = (): Field<number> => whole(0, { min: -100, max: 100 });

export class CharacterModel extends withFields<PdbActorModel, CharacterData>(PdbActorModel, () => ({
  level: choice(STARTING_LEVELS, "medium"),
  ...awardFields(),
  skills: group(recordOf(SKILLS, skillValue)),
  extraSkills: entries({ name: text(), value: skillValue() }),
  ...recordOf(METERS, () => group<CharacterData["life"]>({ ...meterFields(), bonus: adjustment() })),
  bonuses: group({ actions: adjustment(), defense: adjustment() }),
  role: text(),
  personality: personalityField(),
})) {
  /** The skills as stored, before Active Effects. */
  declare boughtSkills: Record<Skill, number>;

  override prepareBaseData(): void {
    super.prepareBaseData();
    this.boughtSkills = { ...this.skills };
  }

  /** A copy, an import or a sample brings its own level, and is no new character. */
  protected override async _preCreate(data: Record<string, unknown>, options: object, user: User): Promise<boolean> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const { level, feats } = worldStart.get();
    const isNew = !foundry.utils.hasProperty(data, "system.level");
    if (isNew && (level || feats.length > 0)) await (await import("./grants.ts")).giveWorldStart(this.parent);
    return true;
  }

  get awardedPoints(): number {
    return sum(this.awards.map(({ points }) => points));
  }

  override get flatActions(): number {
    return super.flatActions + this.bonuses.actions;
  }

  override get flatDefense(): number {
    return this.bonuses.defense;
  }

  private speciesBonus(skillId: string): number {
    const bonuses = speciesOf(this.parent).flatMap((species) => species.bonuses);
    return sum(bonuses.filter(({ skill }) => skill === skillId).map(({ amount }) => amount));
  }

  protected override meterSize(meter: Meter, system: object): number {
    const data = system as CharacterData;
    const { skill } = METER_RULES[meter];
    return data.skills[skill] + this.speciesBonus(skill) + data[meter].bonus;
  }

  private boughtIn(id: string): number {
    return isSkill(id) ? this.boughtSkills[id] : (this.extraSkills.find((one) => one.id === id)?.value ?? UNTRAINED);
  }

  private valueIn(id: string): number {
    return (isSkill(id) ? this.skills[id] : this.boughtIn(id)) + this.speciesBonus(id);
  }

  protected override diceIn(skill: Skill): number {
    return skillDice(this.valueIn(skill), TRAINED_ONLY.includes(skill));
  }

  override skillList(): KnownSkill[] {
    const common = commonSkills();
    const retired = this.extraSkills.filter(
      ({ id, value }) => value > UNTRAINED && !common.some((one) => one.id === id),
    );
    const skills = [...common, ...retired.map(({ id, name }) => ({ id, name, trainedOnly: false }))].map((skill) => {
      const value = this.valueIn(skill.id);
      return { ...skill, bought: this.boughtIn(skill.id), value, dice: skillDice(value, skill.trainedOnly) };
    });
    return [
      ...skills,
      ...this.powers.map((power) => this.powerSkill(power, power.value, skillDice(power.value, true))),
    ];
  }
}

export const characterOf = (actor: Actor | null | undefined): CharacterModel | null => systemOf(actor, CharacterModel);
