// The entries of a character's log, as plain data: each is a difference between two looks at the sheet.
import { isSame } from "../../engine/index.ts";
import type { Holding } from "../../rolls/index.ts";

export interface Purchase extends Pick<Holding, "id" | "name"> {
  /** Null while it was not on the sheet. */
  from: Holding["rank"] | null;
  to: Holding["rank"] | null;
  /** Paid, or given back if less than none. */
  points: number;
  /** All the points that had been awarded by then. */
  awarded: number;
  isTalent: boolean;
  /** Real time, in milliseconds. */
  at: number;
}

export interface PurchaseLog {
  /** The sheet at the last look. */
  held: Holding[];
  entries: Purchase[];
  /** The next thing bought is a hidden talent. */
  isRevealing: boolean;
}

export interface Look extends Pick<Purchase, "awarded" | "at"> {
  held: Holding[];
  rate(id: string): number;
}

/** Before the first award, changes to one thing within this time are one entry, or none if they cancel out. */
const SECOND_THOUGHTS_MS = 60 * 60 * 1000;

function differences(log: PurchaseLog, { held, rate, awarded, at }: Look): Purchase[] {
  const before = new Map(log.held.map((one) => [one.id, one]));
  const after = new Map(held.map((one) => [one.id, one]));
  return [...new Map([...before, ...after]).values()].flatMap(({ id, name }) => {
    const [was, is] = [before.get(id), after.get(id)];
    const change = (is?.points ?? 0) - (was?.points ?? 0);
    if (change === 0) return [];
    const ranks = { from: was?.rank ?? null, to: is?.rank ?? null };
    return { id, name, ...ranks, points: change * rate(id), awarded, isTalent: log.isRevealing && change > 0, at };
  });
}

function withEntry(entries: readonly Purchase[], entry: Purchase): Purchase[] {
  const last = entries.findLast(({ id }) => id === entry.id);
  const isSecondThought =
    last?.awarded === 0 && entry.awarded === 0 && !entry.isTalent && entry.at - last.at < SECOND_THOUGHTS_MS;
  if (!isSecondThought) return [...entries, entry];
  const both = { ...last, to: entry.to, points: last.points + entry.points, at: entry.at };
  return [...entries.filter((one) => one !== last), ...(both.points === 0 ? [] : [both])];
}

/** The log, brought up to a new look at the sheet. */
export function logAfter(log: PurchaseLog, look: Look): PurchaseLog {
  const added = differences(log, look);
  // A new item is usually named after it is bought.
  const names = new Map(look.held.map(({ id, name }) => [id, name]));
  const entries = added.reduce(withEntry, log.entries).map((one) => ({ ...one, name: names.get(one.id) ?? one.name }));
  return { held: look.held, entries, isRevealing: log.isRevealing && !added.some(({ isTalent }) => isTalent) };
}

/** Without the purchases that were taken back whole, and the entries that took them back. */
export function standing(entries: readonly Purchase[]): Purchase[] {
  const kept: Purchase[] = [];
  for (const entry of entries) {
    const last = kept.findLast(({ id }) => id === entry.id);
    if (last?.points === -entry.points && isSame(last.from, entry.to)) kept.splice(kept.indexOf(last), 1);
    else kept.push(entry);
  }
  return kept;
}
