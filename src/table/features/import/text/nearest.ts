import { nameKey } from "../../../../math/names.ts";

/** How many letters must be added, dropped or changed. */
function distance(one: string, other: string): number {
  let above = Array.from({ length: other.length + 1 }, (_, index) => index);
  for (let down = 0; down < one.length; down++) {
    const row = [down + 1];
    for (let across = 0; across < other.length; across++) {
      const changed = (above[across] ?? 0) + Number(one[down] !== other[across]);
      row.push(Math.min(changed, (above[across + 1] ?? 0) + 1, (row[across] ?? 0) + 1));
    }
    above = row;
  }
  return above.at(-1) ?? 0;
}

/** The name that a mistyped or shortened one most likely stands for, if any is close. */
export function nearestName(typed: string, names: readonly string[]): string | undefined {
  const asked = nameKey(typed.slice(0, 100));
  let best = { name: undefined as string | undefined, slips: Math.max(2, Math.ceil(asked.length / 3) + 1) };
  let partly: string | undefined;
  for (const name of names) {
    const key = nameKey(name);
    if (Math.min(asked.length, key.length) > 3 && (key.includes(asked) || asked.includes(key))) partly ??= name;
    const slips = Math.abs(key.length - asked.length) < best.slips ? distance(asked, key) : Infinity;
    if (slips < best.slips) best = { name, slips };
  }
  return best.name ?? partly;
}
