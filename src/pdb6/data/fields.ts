import { choice, type Field, type Fields, flag, group, text } from "../../foundry/fields.ts";
import { HARMED_METERS, type HarmedMeter } from "../rules/attack.ts";
import { HARM_TYPES, type HarmType } from "../rules/house.ts";
import { type Condition, CONDITIONS } from "../rules/vitals.ts";

/** What an attack does when it beats Defense. */
export interface Harm {
  harm: HarmType;
  pool: HarmedMeter;
  condition: Condition | "";
}

/** Makes an item an attack that rolls in one click. A power rolls itself, and ignores `skill`. */
export interface AttackPreset extends Harm {
  enabled: boolean;
  skill: string;
  ranged: boolean;
}

export const harmFields = (): Fields<Harm> => ({
  harm: choice(HARM_TYPES, "physical"),
  pool: choice(HARMED_METERS, "life"),
  condition: choice(["", ...CONDITIONS], ""),
});

export const attackField = (): Field<AttackPreset> =>
  group<AttackPreset>({
    enabled: flag(),
    skill: text("combat"),
    ranged: flag(),
    ...harmFields(),
  });
