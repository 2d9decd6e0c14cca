// What character and enemy sheets both show.
import { actorFrom, systemOf } from "../../../foundry/documents.ts";
import { iconPath } from "../../../foundry/system.ts";
import { nameOf, signed, t } from "../../../table/base/index.ts";
import { isUnfamiliar, quickDice, weaponsOf } from "../../checks/build.ts";
import { PdbActorModel } from "../../data/actor.ts";
import { characterOf } from "../../data/character.ts";
import type { UseKind } from "../../data/creature-data.ts";
import { creatureFor, type CreatureModel } from "../../data/creature.ts";
import { defenseParts, guardName, guardsOn } from "../../data/defenses.ts";
import type { FeatModel } from "../../data/feat.ts";
import { gearOf } from "../../data/gear.ts";
import { diceLabel, meterLabel, modifierLabel, pointsLabel } from "../../data/labels.ts";
import { itemSkillId } from "../../data/skills.ts";
import { defenseOf } from "../../rules/defense.ts";
import { HARM_TYPES } from "../../rules/house.ts";
import { featCost } from "../../rules/points.ts";
import { USE_PERIODS, usesAllowed } from "../../rules/powers.ts";
import { CONDITIONS, METER_RULES, trackedMeters } from "../../rules/vitals.ts";
import { houseRules } from "../../settings.ts";
import { canDraw } from "../moves.ts";

/** Past this many, a row of pips is harder to read than its number. */
const MOST_PIPS = 12;

/** A click on a pip makes it the last one lit, or puts it out if it already is. */
export function pips(lit: number, total: number): { on: boolean; number: number; leaves: number }[] {
  return Array.from({ length: Math.min(total, MOST_PIPS) }, (_, index) => ({
    on: index < lit,
    number: index + 1,
    leaves: index < lit ? index : index + 1,
  }));
}

function metersView(creature: CreatureModel): object[] {
  const { conditions } = creature.vitals();
  const stored = creature.toObject();
  return trackedMeters(houseRules.read()).map((id) => {
    const { value, max } = creature[id];
    const isLow = value === 0 || (value < max && conditions.includes(METER_RULES[id].half));
    const figure = characterOf(creature.parent) ? "bonus" : "size";
    const setting = {
      name: `system.${id}.${figure}`,
      value: foundry.utils.getProperty(stored, `${id}.${figure}`),
      min: figure === "size" ? 1 : -100,
    };
    return {
      id,
      label: meterLabel(id),
      hint: `PDB6.PoolHint.${id}`,
      value,
      max,
      isLow,
      pips: max > MOST_PIPS ? [] : pips(value, max),
      setting,
    };
  });
}

function defenseView(creature: CreatureModel): object {
  const { commonHarm } = houseRules.read();
  const against = HARM_TYPES.map((harm) => ({
    label: t(`PDB6.Harm.${harm}`),
    harm,
    value: defenseOf(defenseParts(creature, harm)),
  }));
  const common = against.find(({ harm }) => harm === commonHarm);
  const summary = against.map(({ label, value }) => `${label} ${value}`).join(", ");
  return { ...common, summary, others: against.filter(({ value }) => value > (common?.value ?? 0)) };
}

function readiedView(creature: CreatureModel): object[] {
  const forAllies = creature.guards.filter(({ ally }) => ally).map((guard) => ({ guard, giver: creature }));
  const guards = [...guardsOn(creature), ...forAllies].map((given) => {
    const { guard, giver } = given;
    const name = `${guardName(given)} ${signed(guard.value)}`;
    const ally = actorFrom(guard.ally);
    if (giver !== creature) return { id: guard.id, label: t("PDB6.Guard.From", { name, giver: nameOf(giver.parent) }) };
    return { id: guard.id, isOwn: true, label: ally ? t("PDB6.Guard.For", { name, ally: nameOf(ally) }) : name };
  });
  return [
    ...guards,
    ...creature.ambushes.map(({ id, trigger }) => ({ id, isOwn: true, isAmbush: true, label: trigger })),
  ];
}

function trackersOf(creature: CreatureModel, feat: FeatModel): object[] {
  const value = creature.skill(itemSkillId(feat.id))?.value ?? feat.value;
  const sizes: [UseKind, number | null][] = [
    ...USE_PERIODS.map((period): [UseKind, number | null] => [
      period,
      feat.kind === "power" ? usesAllowed(feat.uses[period], value) : null,
    ]),
    ["actionPool", feat.isDevice ? feat.actionPool : null],
  ];
  return sizes.flatMap(([kind, total]) => {
    if (!total) return [];
    const left = Math.max(0, total - creature.used(feat, kind));
    const marks = pips(left, total).map((pip) => ({ ...pip, used: total - pip.leaves }));
    return [{ kind, label: t(`PDB6.Uses.${kind}`), left, total, pips: marks }];
  });
}

function featsView(creature: CreatureModel): object[] {
  const isCharacter = characterOf(creature.parent) !== null;
  return creature.feats
    .toSorted((a, b) => a.parent.sort - b.parent.sort)
    .map((feat) => {
      const isOn = creature.isWorking(feat);
      return {
        id: feat.id,
        name: feat.name,
        img: feat.parent.img,
        facts: feat.facts().join(" · "),
        cost: isCharacter && (feat.free ? t("PDB6.Sheet.Free") : pointsLabel(featCost(feat.price))),
        isUnfamiliar: feat.kind === "equipment" && isUnfamiliar(creature, feat),
        isUntrained: feat.kind === "power" && creature.skill(itemSkillId(feat.id))?.dice === 0,
        switch: feat.isDevice && feat.needsActivation && { isOn },
        canDraw: canDraw(creature, feat),
        trackers: trackersOf(creature, feat),
      };
    });
}

function gearView(creature: CreatureModel): object[] {
  return creature.parent.items.contents
    .toSorted((a, b) => a.sort - b.sort)
    .flatMap((item) => gearOf(item) ?? [])
    .map((gear) => ({
      id: gear.parent.id,
      name: gear.parent.name,
      img: gear.parent.img,
      quantity: gear.toObject().quantity,
      facts: gear.facts().join(" · "),
      isUnfamiliar: isUnfamiliar(creature, gear),
    }));
}

function penaltyLabel(creature: CreatureModel): string {
  const { dicePenalty, successPenalty } = creature.vitals();
  const modifiers = [
    { label: "", dice: -dicePenalty },
    { label: "", successes: -successPenalty },
  ];
  return modifiers
    .filter(({ dice, successes }) => dice || successes)
    .map(modifierLabel)
    .join(", ");
}

export function creatureView(actor: Actor): object {
  const creature = creatureFor(actor);
  const { conditions } = creature.vitals();
  const { left, total } = creature.actionCount();
  const weapons = [...weaponsOf(actor), ...creature.powers].map((weapon) => ({
    id: weapon.parent.id,
    roll: itemSkillId(weapon.parent.id ?? ""),
    name: weapon.parent.name,
    dice: diceLabel(quickDice(actor, weapon)),
  }));
  return {
    pools: metersView(creature),
    actions: {
      left,
      total,
      pips: pips(left, total).map((pip) => ({ ...pip, spends: left - pip.leaves })),
      pending: creature.turn.pending,
    },
    defense: defenseView(creature),
    weapons,
    readied: readiedView(creature),
    maySaveFromDeath: systemOf(actor, PdbActorModel)?.maySaveFromDeath,
    mending: creature.mending,
    penalty: penaltyLabel(creature),
    conditions: CONDITIONS.map((id) => ({
      id,
      label: t(`PDB6.Condition.${id}`),
      hint: `PDB6.ConditionHint.${id}`,
      icon: iconPath(`pdb6/${id}`),
      on: conditions.includes(id),
      isDerived: conditions.includes(id) && !creature.conditions.includes(id),
    })),
    feats: featsView(creature),
    gear: gearView(creature),
  };
}
