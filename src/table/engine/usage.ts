// What using an item takes and does. The use itself is in features/use/.
import { choice, type Field, flag, group, groupOrNull, json, text, whole } from "../../foundry/fields.ts";
import { MAX_AMOUNT } from "../base/index.ts";

export const SPENDS = ["", "itself", "use", "ammunition"] as const;
export const RECIPIENTS = ["user", "ally", "targets"] as const;

/** By the ids of the game's amounts, such as `stress`. */
export type Amounts = Record<string, number>;

export interface Usage {
  spends: (typeof SPENDS)[number];
  /** How many go each time. */
  count: number;
  /** The name of a carried item: what it fires, or what refills its uses. */
  ammunition: string;
  /** Its uses come back with a night's rest. */
  refillsAtRest: boolean;
  cost: Amounts;
  /** As a request asks for it. With no subject there is no roll. */
  roll: { subject: string; aid: string; dials: Record<string, number> };
  on: (typeof RECIPIENTS)[number];
  heals: Amounts;
  deals: Amounts;
  /** The ids of conditions. */
  gives: string;
  ends: string;
  /** Names in the game's library, if it has one. */
  status: string;
  harm: string;
}

export const usageField = (): Field<Usage | null> =>
  groupOrNull<Usage>({
    spends: choice(SPENDS, ""),
    count: whole(1, { min: 1, max: MAX_AMOUNT }),
    ammunition: text(),
    refillsAtRest: flag(),
    cost: json(),
    roll: group({ subject: text(), aid: text(), dials: json() }),
    on: choice(RECIPIENTS, "user"),
    heals: json(),
    deals: json(),
    gives: text(),
    ends: text(),
    status: text(),
    harm: text(),
  });
