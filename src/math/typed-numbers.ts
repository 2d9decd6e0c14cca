// Numbers as people type them, for every box, command and API call.
import { plainTyping } from "./names.ts";

/** Thousands come in threes after one to three digits, and never after a zero: `0,250` is a quarter. */
const GROUPED = /^[+-]?[1-9]\d{0,2}(?:(?:,\d{3})+(?=$|\.)|(?: \d{3})+(?=$|[.,]))/;

/** Reads ` +3 `, `−2`, `1,000` or `1,5`. Null for text that is not a number. */
export function parseNumber(typed: string): number | null {
  const digits = plainTyping(typed)
    .replace(/^([+-]) /, "$1")
    .replace(GROUPED, (thousands) => thousands.replace(/[, ]/g, ""))
    .replace(",", ".");
  // Adding 0 turns −0 into 0.
  return /^[+-]?(\d+\.?\d*|\.\d+)$/.test(digits) ? Number(digits) + 0 : null;
}

/** Null also for a fraction, and for `1.000`, which is one to some people and a thousand to others. */
export function parseWhole(typed: string): number | null {
  const number = parseNumber(typed);
  if (number === null || /[1-9]\d*\.000$/.test(plainTyping(typed))) return null;
  // Too many digits read as Infinity, which is for a limit to refuse.
  return Math.round(number) === number ? number : null;
}

/** The change that `+50`, `-20` or, in a box that showed 300, `300+50` asks for. Null for anything else. */
export function changeIn(typed: string, shown: string): string | null {
  const plain = plainTyping(typed);
  const afterShown = plain.startsWith(shown) ? plain.slice(shown.length).trim() : "";
  return [afterShown, plain].find((change) => /^[+-]/.test(change)) ?? null;
}

/** Where a sign means a change, `=-20` is the way to type a negative value. */
export const withoutEquals = (typed: string): string => plainTyping(typed).replace(/^=/, "");
