import { actorFrom, type PathOf } from "../../foundry/documents.ts";
import { actsInSecret, knownName, recordOf, signed, t, wantsDialog } from "../../table/base/index.ts";
import type { Overview } from "../../table/engine/index.ts";
import { totalPool } from "../rules/check.ts";
import { defenseOf } from "../rules/defense.ts";
import { isOwnId } from "../rules/own.ts";
import { maySaveFromDeath } from "../rules/recovery.ts";
import { SKILLS } from "../rules/skills.ts";
import { CONDITIONS, METER_RULES, METERS, trackedMeters } from "../rules/vitals.ts";
import { houseRules } from "../settings.ts";
import { conditionLabel } from "./conditions.ts";
import type { CreatureData } from "./creature-data.ts";
import { CreatureModel } from "./creature.ts";
import { defenseParts, guardName } from "./defenses.ts";

/** A creature, answering what the table asks of every actor. */
export class PdbActorModel extends CreatureModel {
  get maySaveFromDeath(): boolean {
    return maySaveFromDeath(this, houseRules.read());
  }

  override statusIds(): string[] {
    return this.vitals().conditions;
  }

  override woundStatuses(): string[] {
    return METERS.map((meter) => METER_RULES[meter].half).filter((id) => !this.conditions.includes(id));
  }

  override clockMark(): PathOf<CreatureData> {
    return "regeneratedTo";
  }

  override followEdit(data: CreatureData): void {
    if (data.life.lost < this.life.max) data.spared = false;
  }

  override restoreLimits(data: CreatureData): void {
    for (const meter of METERS) data[meter].lost = Math.max(0, data[meter].lost);
    for (const key of ["spent", "bonus", "drained", "pending"] as const) data.turn[key] = Math.max(0, data.turn[key]);
    data.mending = Math.max(0, data.mending);
    this.followEdit(data);
  }

  override rollData(): Record<string, number> {
    return recordOf(SKILLS, (id) => this.diceIn(id));
  }

  override initiativeFormula(): string | null {
    const { initiative } = houseRules.read();
    if (initiative === "none") return null;
    const skills = this.skillList().filter(({ id }) =>
      initiative === "power" ? id.startsWith("item:") : id === initiative,
    );
    const { dicePenalty, successPenalty } = this.vitals();
    const { dice } = totalPool(Math.max(0, ...skills.map((skill) => skill.dice)), [{ label: "", dice: -dicePenalty }]);
    if (successPenalty < 0) return `${dice}d6pdb6 + ${-successPenalty}`;
    return successPenalty > 0 ? `max(0, ${dice}d6pdb6 - ${successPenalty})` : `${dice}d6pdb6`;
  }

  override overview(): Overview {
    const house = houseRules.read();
    const { conditions } = this.vitals();
    const guards = this.standingGuards.map((guard) => {
      const name = `${guardName({ guard, giver: this })} ${signed(guard.value)}`;
      const ally = actorFrom(guard.ally);
      return {
        label: ally ? t("PDB6.Guard.For", { name, ally: knownName(ally) }) : name,
        icon: "fa-solid fa-shield-halved",
      };
    });
    const known = this.parent.isOwner || !actsInSecret(this.parent) ? this.ambushes : [];
    const ambushes = known.map(({ id, trigger }) => ({
      label: t("PDB6.Ambush.Spring", { trigger }),
      icon: "fa-solid fa-crosshairs",
      roll: { what: `spring:${id}`, dialog: wantsDialog() },
    }));
    const deathSave = {
      label: t("PDB6.Purpose.deathSave"),
      icon: "fa-solid fa-heart-pulse",
      roll: { what: "deathSave", dialog: false },
    };
    return {
      meters: trackedMeters(house).map((id) => {
        const { value, max } = this[id];
        return { id, label: t(`PDB6.Pool.${id}`), value, max, hurt: 1 - value / max };
      }),
      troubles: [...CONDITIONS.filter((id) => conditions.includes(id)).reverse(), ...conditions.filter(isOwnId)].map(
        conditionLabel,
      ),
      defense: defenseOf(defenseParts(this, house.commonHarm)),
      concerns: this.guards.map(({ ally }) => ally).filter(Boolean),
      actions: this.actionCount(),
      readied: [...guards, ...ambushes, ...(this.maySaveFromDeath ? [deathSave] : [])],
    };
  }
}
