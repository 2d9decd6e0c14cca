// A check as a card stores it.
import {
  choice,
  type Fields,
  flag,
  group,
  groupOrNull,
  json,
  list,
  text,
  whole,
  wholeOrNull,
} from "../../foundry/fields.ts";
import { type Phrase, recordOf } from "../../table/base/index.ts";
import type { StatusInput } from "../changes/statuses.ts";
import type { HarmEffects } from "../data/library.ts";
import { type Outcome, outcomeFields } from "../data/weapon.ts";
import { ATTACK_KINDS, type AttackKind } from "../rules/armour.ts";
import { type Check, type Plan, planCheck } from "../rules/check.ts";
import type { Condition } from "../rules/conditions.ts";
import { HIT_QUALITIES, type HitQuality } from "../rules/hit.ts";
import type { House } from "../rules/house.ts";
import { CHECK_PARTS, type CheckPart } from "../rules/modifiers.ts";
import type { Meters } from "../rules/recovery.ts";
import { type Treatment, TREATMENTS } from "../rules/treatment.ts";
import { type Aim, aimField } from "./aim.ts";

/** One line of the working: where some dice, Effort, Target or rerolls came from. */
export interface Source {
  label: string;
  part: CheckPart;
  value: number;
}

export const VERDICTS = [...HIT_QUALITIES, "death"] as const;
export type Verdict = (typeof VERDICTS)[number];

/** What an outcome brings besides its figures, as the library had it when the attack was rolled. */
export interface Brought {
  harm?: HarmEffects;
  status?: StatusInput;
  condition?: Condition;
}

export interface AttackData {
  /** With the attacker's stat already added to the Strain. */
  outcomes: Record<HitQuality, Outcome>;
  brings: Partial<Record<HitQuality, Brought>>;
  /** Blank on a card from before armour counted. */
  kind: AttackKind | "";
  /** Why it is a critical hit without a roll, if it is. */
  automatic: Phrase[];
  /** A melee attack from too far away, which only warns. */
  outOfReach: boolean;
  /** Null on a card from before aims were kept. */
  aim: Aim | null;
  /** The GM chose another target for a card with no aim, whose Effort could not follow. */
  reaimed: boolean;
  /** The GM's correction of the hit quality. */
  verdict: Verdict | "";
}

export interface CheckData {
  label: string;
  /** Null for an X stat. */
  pool: number | null;
  effort: number;
  target: number;
  /** No Target was named, so there is no verdict unless the GM sets one. */
  countsOnly: boolean;
  partial: number | null;
  rerolls: number;
  /** The GM's corrections. */
  corrected: { effort: number | null; target: number | null };
  /** The house rules in force when it was rolled. */
  house: House;
  /** All but the Effort table's, which follow from the aim. */
  sources: Source[];
  unskilled: boolean;
  rollerName: string;
  cost: Meters;
  /** The target of an attack, or the patient of a treatment. */
  subject: { uuid: string; name: string } | null;
  attack: AttackData | null;
  treatment: { kind: Treatment; injury: string } | null;
}

export const checkFields = (): Fields<CheckData> => ({
  label: text(),
  pool: wholeOrNull(),
  effort: whole(),
  target: whole(),
  countsOnly: flag(),
  partial: wholeOrNull(),
  rerolls: whole(),
  corrected: group({ effort: wholeOrNull(), target: wholeOrNull() }),
  house: json<House>(),
  sources: list(group<Source>({ label: text(), part: choice(CHECK_PARTS, "pool"), value: whole() })),
  unskilled: flag(),
  rollerName: text(),
  cost: group({ stress: whole(), strain: whole() }),
  subject: groupOrNull({ uuid: text(), name: text() }),
  attack: groupOrNull<AttackData>({
    outcomes: group<Record<HitQuality, Outcome>>(recordOf(HIT_QUALITIES, (quality) => group(outcomeFields(quality)))),
    brings: json(),
    kind: choice(["", ...ATTACK_KINDS], ""),
    automatic: list(json<Phrase>()),
    outOfReach: flag(),
    aim: aimField(),
    reaimed: flag(),
    verdict: choice(["", ...VERDICTS], ""),
  }),
  treatment: groupOrNull({ kind: choice(TREATMENTS, "firstAid"), injury: text() }),
});

/** With the GM's corrections. */
export const checkOf = ({ pool, effort, target, partial, rerolls, corrected }: CheckData): Check => ({
  pool: pool ?? "X",
  effort: corrected.effort ?? effort,
  target: corrected.target ?? target,
  partial,
  rerolls,
});

export const isCount = ({ countsOnly, corrected }: CheckData): boolean => countsOnly && corrected.target === null;

export const planOf = (data: CheckData): Plan => planCheck(checkOf(data), data.house);

/** An automatic critical hit throws nothing. */
export const thrownPlan = (data: CheckData): Plan =>
  data.attack?.automatic.length ? { ...planOf(data), dice: 0, keepLower: false } : planOf(data);
