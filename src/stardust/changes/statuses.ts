import { isSameName } from "../../math/names.ts";
import {
  boolean,
  integer,
  oneOf,
  optional,
  optionalString,
  phrase,
  type Phrase,
  Refusal,
  shape,
  string,
  t,
} from "../../table/base/index.ts";
import { defineChange } from "../../table/engine/index.ts";
import type { CreatureData, StatusEntry } from "../data/creature-data.ts";
import type { ModifierEntry } from "../data/fields.ts";
import type { StatusModel } from "../data/items.ts";
import { type Condition, CONDITIONS, withCondition } from "../rules/conditions.ts";
import { type Duration, DURATION_UNITS, namesakeOf, startTimer } from "../rules/duration.ts";
import { closeTurn } from "../rules/sequence.ts";
import { dealDrain } from "./drains.ts";
import { entryOf } from "./harms.ts";
import { modifierList, ticked } from "./inputs.ts";

export const setCondition = defineChange<CreatureData, { id: Condition; active: boolean }>({
  id: "stardust.condition",
  parse: shape({ id: oneOf(CONDITIONS), active: boolean }),
  mutate(data, { id, active }) {
    if (data.conditions.includes(id) === active) return [];
    data.conditions = withCondition(data.conditions, id, active);
    const name = phrase(`STARDUST.Condition.${id}`);
    return [phrase(active ? "STARDUST.Receipt.Gained" : "STARDUST.Receipt.Removed", { name })];
  },
});

export interface StatusInput extends Duration {
  /** The status to replace, or blank for a new one. */
  id: string;
  /** The status replaced goes on with the time that it had left. */
  keepsTimer?: boolean;
  name: string;
  modifiers: ModifierEntry[];
}

export const putStatus = defineChange<CreatureData, StatusInput>({
  id: "stardust.status",
  parse: shape({
    id: optionalString,
    keepsTimer: ticked,
    name: optionalString,
    modifiers: modifierList,
    value: optional(integer(1), null),
    unit: optional(oneOf(DURATION_UNITS), "hours" as const),
  }),
  mutate(data, input, context) {
    const name = input.name || t("STARDUST.Field.status");
    const [status, timer] = [{ name, modifiers: input.modifiers }, startTimer(input, context.now)];
    const namesake = namesakeOf(data.statuses, input.name);
    const replaced = input.id ? entryOf(data.statuses, input.id) : namesake;
    if (namesake && namesake !== replaced && !isSameName(replaced?.name ?? "", name))
      throw new Refusal("STARDUST.Refusal.StatusTwice", { name });
    if (replaced) Object.assign(replaced, status, input.id && input.keepsTimer ? {} : timer);
    else data.statuses.push({ id: context.newId(), ...status, ...timer });
    return [phrase(replaced && !input.id ? "STARDUST.Receipt.Renewed" : "STARDUST.Receipt.Gained", { name })];
  },
});

const endedLine = ({ name }: StatusEntry): Phrase => phrase("STARDUST.Receipt.Ended", { name });

export function endStatuses(data: CreatureData, isOver: (status: StatusEntry) => boolean): Phrase[] {
  const ended = data.statuses.filter(isOver);
  data.statuses = data.statuses.filter((status) => !ended.includes(status));
  return ended.map(endedLine);
}

export const removeStatus = defineChange<CreatureData, { id: string }>({
  id: "stardust.removeStatus",
  parse: shape({ id: string() }),
  mutate(data, { id }) {
    const removed = entryOf(data.statuses, id);
    return endStatuses(data, (status) => status === removed);
  },
});

export const endTurn = defineChange<CreatureData, object>({
  id: "stardust.endTurn",
  parse: shape({}),
  mutate(data, _input, context) {
    const { drained, ended } = closeTurn(data, context.now, (drain) => dealDrain(data, drain, context));
    return [...drained, ...ended.map(endedLine)];
  },
});

export function statusFromPreset(preset: StatusModel): StatusInput {
  const { duration, modifiers } = preset.toObject();
  return { id: "", name: preset.parent.name, ...duration, modifiers };
}
