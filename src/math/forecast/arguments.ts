// The checks that only fighters need. They are apart from the others, which every player loads.
import { type ArgumentCheck, objectOf } from "../arguments.ts";

export const aText: ArgumentCheck<string> = (name, value) => {
  if (typeof value !== "string") throw new RangeError(`${name} must be text`);
  return value;
};

export const recordFor =
  <T>(check: ArgumentCheck<T>): ArgumentCheck<Record<string, T>> =>
  (name, value) => {
    const members = Object.entries(objectOf<object>({})(name, value));
    return Object.fromEntries(members.map(([key, member]) => [key, check(`${name}.${key}`, member)]));
  };

/** As `objectOf`, with these defaults filled in. A member that has none is required, and a stray one is refused. */
export function filledObject<T extends object>(
  checks: { [K in keyof T]-?: ArgumentCheck<T[K]> },
  defaults: Partial<T>,
): ArgumentCheck<T> {
  const required = (Object.keys(checks) as (keyof T)[]).filter((key) => !(key in defaults));
  return (name, value) => {
    const given = objectOf<T>(checks, required)(name, value);
    // A misspelt `weapons` would otherwise leave a fighter unarmed without a word.
    const stray = Object.keys(value as object).find((key) => !Object.hasOwn(checks, key));
    if (stray !== undefined) throw new RangeError(`${name}.${stray} is not one of ${Object.keys(checks).join(", ")}`);
    return { ...defaults, ...given };
  };
}

/** An object with a member for each key, which is `usual` if it is left out. */
export const eachOf =
  <K extends string, T>(keys: readonly K[], check: ArgumentCheck<T>, usual: T): ArgumentCheck<Record<K, T>> =>
  (name, value) => {
    const given = recordFor((_name, member) => member)(name, value);
    const members = keys.map((key) => [key, given[key] == null ? usual : check(`${name}.${key}`, given[key])]);
    return Object.fromEntries(members) as Record<K, T>;
  };

/** What a caller passes for a `T`: any member may be left out, however deep. */
export type Sketch<T> = T extends readonly (infer One)[]
  ? readonly Sketch<One>[]
  : T extends object
    ? { [K in keyof T]?: Sketch<T[K]> }
    : T;
