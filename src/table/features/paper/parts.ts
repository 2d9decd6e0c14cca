import { Refusal, t } from "../../base/index.ts";
import type { DowntimeRules } from "../../rolls/index.ts";
import type { PaperBox, PaperEntry, PaperSection } from "../../ui/index.ts";
import { timesOf } from "../downtime/times.ts";

/** Those that apply. */
export const stated = (parts: (string | false | undefined)[]): string[] =>
  parts.filter((part): part is string => Boolean(part));

export const spareLines = (count: number): PaperEntry[] => Array.from({ length: count }, () => ({}));

export const spareRows = (count: number, columns: readonly string[]): string[][] =>
  Array.from({ length: count }, () => columns.map(() => ""));

/** For a blank sheet. */
export const emptied = (boxes: PaperBox[]): PaperBox[] => boxes.map(({ label, isWide = false }) => ({ label, isWide }));

/** A roll that the table would refuse is printed as the reason, and the rest of the sheet is printed all the same. */
export function orRefusal<T>(work: () => T, instead: (reason: string) => T): T {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refusal) return instead(error.message);
    throw error;
  }
}

/** The world's own times, unless it does without them. */
export function healingTable(gameId: string, rules: DowntimeRules, note: string): PaperSection[] {
  const { isOffered, days } = timesOf(gameId, rules);
  const rows = rules.times().map(({ id, label }) => [label, days[id] || t("POOL.Paper.Never")]);
  return isOffered ? [{ title: t("POOL.Paper.Healing"), rows, note }] : [];
}
