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
