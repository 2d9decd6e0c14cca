import { sum } from "../../math/numbers.ts";

export const DEFENSE_CAPS = { equipment: 3, trait: 2, action: 3, allActions: 5 } as const;

export interface DefenseFigures {
  /** An enemy's flat figure. */
  base?: number;
  equipment?: readonly number[];
  traits?: readonly number[];
  actions?: readonly number[];
}

/** Defense. Ruling: only the best item and the best trait count. */
export function defense({ base = 0, equipment = [], traits = [], actions = [] }: DefenseFigures = {}): number {
  const best = (values: readonly number[], cap: number) => Math.min(cap, Math.max(0, ...values));
  const fromActions = sum(actions.map((value) => best([value], DEFENSE_CAPS.action)));
  return (
    base +
    best(equipment, DEFENSE_CAPS.equipment) +
    best(traits, DEFENSE_CAPS.trait) +
    Math.min(fromActions, DEFENSE_CAPS.allActions)
  );
}

/** One named source of Defense, which the GM can tick on or off. */
export interface DefensePart {
  source: "base" | "equipment" | "trait" | "action";
  label: string;
  value: number;
  on: boolean;
}

export function defenseOf(parts: readonly DefensePart[]): number {
  const from = (source: DefensePart["source"]) =>
    parts.filter((part) => part.on && part.source === source).map(({ value }) => value);
  const base = sum(from("base"));
  return Math.max(0, defense({ base, equipment: from("equipment"), traits: from("trait"), actions: from("action") }));
}

/** What each part adds to the total, once lesser items and the caps are taken into account. */
export function defenseShares(parts: readonly DefensePart[]): number[] {
  const strongestFirst = parts.toSorted((a, b) => b.value - a.value);
  return parts.map((part) => {
    const stronger = strongestFirst.slice(0, strongestFirst.indexOf(part));
    return defenseOf([...stronger, part]) - defenseOf(stronger);
  });
}

/** The defensive actions that need no roll. */
export const FIXED_GUARDS = { halfCover: 1, fullCover: 2, shield: 1, device: 1 } as const;
export type FixedGuard = keyof typeof FIXED_GUARDS;
export type GuardKind = FixedGuard | "skill";

export const SUCCESSES_PER_GUARD = 2;

/** Defense from a skill check. Ruling: halves round down. */
export function guardFromCheck(successes: number): number {
  return Math.min(DEFENSE_CAPS.action, Math.floor(successes / SUCCESSES_PER_GUARD));
}

interface Guard {
  kind: string;
  skill?: string;
}

/** One kind cannot be taken twice in a turn. Ruling: all cover is one kind, and each skill is its own. */
export function isSameGuard(a: Guard, b: Guard): boolean {
  const family = ({ kind, skill }: Guard) => (kind === "skill" ? `skill:${skill}` : kind.replace("full", "half"));
  return family(a) === family(b);
}
