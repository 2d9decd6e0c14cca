// The GM's corrections. Each leaves the card that would have been rolled under the new figures, with the same dice.
import { actorFrom } from "../../../foundry/documents.ts";
import {
  arrayOf,
  integer,
  oneOf,
  optional,
  type Parser,
  publicName,
  Refusal,
  shape,
  string,
} from "../../../table/base/index.ts";
import type { Card, CardEdit } from "../../../table/cards/index.ts";
import { gmOnly } from "../../../table/engine/index.ts";
import { markOf, resultOfAim } from "../../checks/aim.ts";
import { type AttackData, type CheckData, checkOf, thrownPlan } from "../../checks/check.ts";
import { type CreatureModel, creatureOf } from "../../data/creature.ts";
import { limitRefusal } from "../../dice/modifiers.ts";
import { StardustRoll } from "../../dice/roll.ts";
import { assumedBracket } from "../../rules/attack.ts";
import { exceededLimit } from "../../rules/check.ts";
import { LIMITS } from "../../rules/limits.ts";
import { type Bracket, BRACKETS } from "../../rules/range.ts";
import { facesNeeded, type Throws } from "../../rules/replay.ts";
import { rollOf } from "./reading.ts";

export interface Correction<I> {
  /** Its name among the card's edits. */
  name: string;
  parse: Parser<I>;
  /** Changes the figures. The dice follow. */
  amend(data: CheckData, input: I): void;
}

/** A null `value` takes the correction back. */
export const figure: Correction<{ part: "effort" | "target"; value: number | null }> = {
  name: "correct",
  parse: shape({ part: oneOf(["effort", "target"]), value: optional(integer(-LIMITS.effort, LIMITS.effort), null) }),
  amend(data, { part, value }) {
    const asRolled = part === "target" && data.countsOnly ? null : data[part];
    data.corrected[part] = value === asRolled ? null : value;
  },
};

function aimAttack(data: CheckData, attack: AttackData, target: CreatureModel, bracket: Bracket | null): void {
  const { aim } = attack;
  if (!aim) return void Object.assign(attack, { outOfReach: false, reaimed: true });
  const before = resultOfAim(aim).effort;
  aim.mark = markOf(target);
  aim.bracket = bracket ?? assumedBracket(aim.own.weapon) ?? "";
  const { effort, automatic, outOfReach } = resultOfAim(aim);
  Object.assign(attack, { automatic, outOfReach });
  data.effort += effort - before;
  if (data.corrected.effort !== null) data.corrected.effort += effort - before;
}

/** The GM's own client measures `bracket`, since the writer may be looking at another scene. */
export const subject: Correction<{ uuid: string; bracket: Bracket | null }> = {
  name: "aim",
  parse: shape({ uuid: string(), bracket: optional(oneOf(BRACKETS), null) }),
  amend(data, { uuid, bracket }) {
    const creature = creatureOf(actorFrom(uuid));
    if (!creature) throw new Refusal("POOL.Refusal.Gone");
    if (data.subject?.uuid === uuid) return;
    if (data.treatment) data.treatment.injury = creature.injuryFor(data.treatment.kind);
    if (data.attack) aimAttack(data, data.attack, creature, bracket);
    data.subject = { uuid, name: publicName(creature.parent) };
  },
};

/** Amends `data`, and tells how many dice it then needs beyond those in `throws`. */
export function missingAfter<I>(correction: Correction<I>, data: CheckData, input: I, throws: Throws): number {
  correction.amend(data, input);
  const limit = exceededLimit(checkOf(data), data.house);
  if (limit) throw limitRefusal(limit);
  return Math.max(0, facesNeeded(thrownPlan(data)) - throws.first.length);
}

export const throwsOf = (card: Card<CheckData>): Throws => rollOf(card)?.throws ?? { first: [], rerolls: [] };

const parseNewDice = shape({ faces: optional(arrayOf(integer(1, 6), LIMITS.dice), []) });

/** Its input is the correction's own, and the `faces` of any dice that it adds. */
function editFor<I>(correction: Correction<I>): CardEdit<CheckData, I & { faces: number[] }> {
  return {
    parse: (given) => ({ ...correction.parse(given), ...parseNewDice(given) }),
    allowed: gmOnly,
    mutate(card, input) {
      const { data } = card;
      const throws = throwsOf(card);
      const missing = missingAfter(correction, data, input, throws);
      if (input.faces.length < missing) throw new Refusal("POOL.Refusal.CardChanged");
      const first = [...throws.first, ...input.faces];
      card.rolls[0] = StardustRoll.fromThrows({ ...throws, first }, thrownPlan(data), data.rerolls, data.house);
    },
    thrown: (_card, { faces }) => [{ faces }],
  };
}

export const correctionEdits = { [figure.name]: editFor(figure), [subject.name]: editFor(subject) };
