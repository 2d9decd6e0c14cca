import {
  arrayOf,
  boolean,
  integer,
  oneOf,
  optional,
  optionalString,
  type Parser,
  shape,
  string,
} from "../../table/base/index.ts";
import type { HarmDetails, ModifierEntry } from "../data/fields.ts";
import { HARM_KINDS, TIERS } from "../rules/harms.ts";
import { MODIFIABLE, SCOPES } from "../rules/modifiers.ts";

const MAX_NOTE_LENGTH = 1000;

export const ticked = optional(boolean, false);

export const modifierList: Parser<ModifierEntry[]> = optional(
  arrayOf(
    shape<ModifierEntry>({
      id: string(),
      affects: oneOf(MODIFIABLE),
      value: integer(),
      scope: optional(oneOf(SCOPES), "always" as const),
      subject: optional(string(MAX_NOTE_LENGTH), ""),
    }),
  ),
  [],
);

export interface DealtHarm extends HarmDetails {
  name: string;
  lethal: boolean;
}

export const dealtHarm = shape<DealtHarm>({
  tier: oneOf(TIERS),
  kind: optional(oneOf(HARM_KINDS), "physical" as const),
  name: optionalString,
  lethal: ticked,
  removal: optional(string(MAX_NOTE_LENGTH), ""),
  modifiers: modifierList,
});
