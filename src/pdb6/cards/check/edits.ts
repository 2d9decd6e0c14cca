// What the controls of a check's card ask of the writer.
import { arrayOf, boolean, integer, oneOf, optional, Refusal, shape, string } from "../../../table/base/index.ts";
import { type CardEdits, defineEdit, isRoller } from "../../../table/cards/index.ts";
import { gmOnly } from "../../../table/engine/index.ts";
import { type CheckData, neededFor } from "../../checks/check.ts";
import { MAX_TARGETS, snapshotTargets, type Target } from "../../checks/targets.ts";
import { aConditionOrNone } from "../../data/conditions.ts";
import type { Harm } from "../../data/fields.ts";
import { HARMED_METERS } from "../../rules/attack.ts";
import { MAX_DICE } from "../../rules/check.ts";
import { correct } from "../side.ts";
import type { CheckCard } from "./reading.ts";

function targetAt({ data }: CheckCard, slot: number): Target {
  const target = data.targets.find((one) => one.slot === slot);
  if (!target) throw new Refusal("POOL.Refusal.CardChanged");
  return target;
}

const figure = integer(-MAX_DICE, MAX_DICE);

export const checkEdits: CardEdits<CheckData> = {
  needed: defineEdit<CheckData, number | null>({
    parse: optional(integer(1, MAX_DICE + 1), null),
    allowed: gmOnly,
    mutate: ({ data }, needed) =>
      Object.assign(data, { needed: neededFor(data.purpose, needed), readsD6AsDifficulty: false }),
  }),
  correction: defineEdit<CheckData, number>({
    parse: figure,
    allowed: gmOnly,
    mutate: ({ data, rolls: [roll] }, correction) => correct(data, roll, correction),
  }),
  part: defineEdit<CheckData, { slot: number; part: number; on: boolean }>({
    parse: shape({ slot: integer(0), part: integer(0), on: boolean }),
    allowed: gmOnly,
    mutate: (card, { slot, part, on }) => Object.assign(targetAt(card, slot).parts[part] ?? {}, { on }),
  }),
  extra: defineEdit<CheckData, { slot: number; extra: number }>({
    parse: shape({ slot: integer(0), extra: figure }),
    allowed: gmOnly,
    mutate: (card, { slot, extra }) => Object.assign(targetAt(card, slot), { extra }),
  }),
  harm: defineEdit<CheckData, Omit<Harm, "harm">>({
    parse: shape({ pool: oneOf(HARMED_METERS), condition: aConditionOrNone }),
    allowed: gmOnly,
    mutate: ({ data }, changed) => Object.assign(data, changed),
  }),
  targets: defineEdit<CheckData, string[]>({
    parse: arrayOf(string(), MAX_TARGETS),
    // A healer may name their patient. An attacker may not look for an easier target after seeing the dice.
    allowed: (user, card) => card.data.targets.length === 0 && card.data.purpose === "heal" && isRoller(user, card),
    mutate({ data }, uuids) {
      data.targets = snapshotTargets(uuids, data.purpose === "attack" ? data.harm : null, data.targets);
    },
  }),
};
