import { choice, type Field, group, list, text } from "../../foundry/fields.ts";
import { BONDS, CHARACTERISTIC_PAIRS, CONDUCTS, MOTIVATIONS } from "../rules/personality.ts";

export interface StoredPersonality extends Record<keyof typeof CONDUCTS, string> {
  motivation: string;
  /** The motivation in the player's own words. */
  goal: string;
  /** The main bond comes first. */
  bonds: string[];
  bondDetails: string;
  characteristics: string[];
}

export const personalityField = (): Field<StoredPersonality> =>
  group<StoredPersonality>({
    motivation: choice<string>(["", ...MOTIVATIONS], ""),
    goal: text(),
    honor: choice<string>(CONDUCTS.honor, "neutral"),
    temper: choice<string>(CONDUCTS.temper, "neutral"),
    mercy: choice<string>(CONDUCTS.mercy, "neutral"),
    bonds: list(choice<string>(BONDS, "self")),
    bondDetails: text(),
    characteristics: list(choice<string>(CHARACTERISTIC_PAIRS.flat(), "kind")),
  });
