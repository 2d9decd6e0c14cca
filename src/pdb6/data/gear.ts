import { systemOf } from "../../foundry/documents.ts";
import { text } from "../../foundry/fields.ts";
import { carriedModel } from "../../table/engine/index.ts";
import { attackFact, proficiencyFact, spoken } from "./facts.ts";
import { attackField, type AttackPreset } from "./fields.ts";
import { blastFact, rangeFact, refusesRange } from "./range.ts";

export interface GearData {
  /** The proficiency that it needs. */
  proficiency: string;
  attack: AttackPreset;
}

/** A mundane belonging. It costs no points and adds no dice, but may be a weapon. */
export class GearModel extends carriedModel<GearData>(() => ({
  proficiency: text(),
  attack: attackField(),
})) {
  override get isAttack(): boolean {
    return this.attack.enabled;
  }

  override facts(): string[] {
    return spoken([
      this.isAttack && attackFact(this.attack),
      this.isAttack && rangeFact(this.attack),
      this.isAttack && blastFact(this.attack),
      proficiencyFact(this),
    ]);
  }

  protected override async _preUpdate(changes: Record<string, unknown>, options: object, user: User): Promise<boolean> {
    if ((await super._preUpdate(changes, options, user)) === false) return false;
    return !refusesRange(this.parent.name, this.attack.optimal, changes);
  }
}

export const gearOf = (item: Item | null | undefined): GearModel | null => systemOf(item, GearModel);
