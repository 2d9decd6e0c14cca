import { choice, entries, type Entry, type Field, type Fields, text, whole } from "../../foundry/fields.ts";
import { HARM_KINDS, type HarmKind, type Tier, TIERS } from "../rules/harms.ts";
import { LIMITS } from "../rules/limits.ts";
import { MODIFIABLE, type Modifier, SCOPES } from "../rules/modifiers.ts";

export type ModifierEntry = Modifier & Entry;

export const amount = (initial = 0, min = 0): Field<number> => whole(initial, { min, max: LIMITS.amount });

export const modifiers = (): Field<ModifierEntry[]> =>
  entries<ModifierEntry>({
    affects: choice(MODIFIABLE, "pool"),
    value: amount(1, -LIMITS.amount),
    scope: choice(SCOPES, "always"),
    subject: text(),
  });

/** What a harm on a track shares with a preset. */
export interface HarmDetails {
  tier: Tier;
  kind: HarmKind;
  /** What makes it go away. */
  removal: string;
  modifiers: ModifierEntry[];
}

export const harmDetails = (): Fields<HarmDetails> => ({
  tier: choice(TIERS, "minor"),
  kind: choice(HARM_KINDS, "physical"),
  removal: text(),
  modifiers: modifiers(),
});
