// Checks on what a rule is given. Each returns the value, or throws an error that names the argument.

export type ArgumentCheck<T> = (name: string, value: unknown) => T;

function describe(value: unknown): string {
  if (typeof value === "string") return `"${value}"`;
  if (Array.isArray(value)) return "a list";
  return typeof value === "object" && value !== null ? "an object" : String(value);
}

function fail(name: string, wanted: string, value: unknown): never {
  throw new RangeError(`${name} must be ${wanted}, not ${describe(value)}`);
}

export const wholeFrom =
  (least = -Number.MAX_SAFE_INTEGER, most = Number.MAX_SAFE_INTEGER): ArgumentCheck<number> =>
  (name, value) => {
    if (typeof value !== "number" || !Number.isInteger(value)) return fail(name, "a whole number", value);
    if (value > most) throw new RangeError(`${name} is limited to ${most}, not ${value}`);
    return value < least ? fail(name, `${least} or more`, value) : value;
  };

export const wholeWithin = (limit: number): ArgumentCheck<number> => wholeFrom(-limit, limit);

export const aWhole = wholeFrom();

export const aCount = wholeFrom(0);

export const aFace = wholeFrom(1, 6);

/** A distance or a time, which may have a fraction. */
export const aMeasure: ArgumentCheck<number> = (name, value) => {
  if (typeof value !== "number" || !Number.isFinite(value)) return fail(name, "a number", value);
  return value < 0 ? fail(name, "0 or more", value) : value;
};

export const aFlag: ArgumentCheck<boolean> = (name, value) =>
  typeof value === "boolean" || value === 0 || value === 1 ? Boolean(value) : fail(name, "true or false", value);

export const among =
  <const T extends string>(choices: readonly T[]): ArgumentCheck<T> =>
  (name, value) =>
    choices.find((choice) => choice === value) ?? fail(name, `one of ${choices.join(", ")}`, value);

export const listOf =
  <T>(check: ArgumentCheck<T>): ArgumentCheck<T[]> =>
  (name, value) =>
    Array.isArray(value) ? Array.from(value, (one, at) => check(`${name}[${at}]`, one)) : fail(name, "a list", value);

/** A copy with these members checked. One that is not `required` may be missing or null, and then has its default. */
export const objectOf =
  <T extends object>(
    checks: { [K in keyof T]?: ArgumentCheck<T[K]> },
    required: readonly (keyof T)[] = [],
  ): ArgumentCheck<T> =>
  (name, value) => {
    if (typeof value !== "object" || value === null || Array.isArray(value)) return fail(name, "an object", value);
    const checked = { ...value } as T;
    for (const key in checks) {
      const member: unknown = Reflect.get(value, key);
      const isLeftOut = (member === undefined || member === null) && !required.includes(key);
      if (isLeftOut) delete checked[key];
      else Reflect.set(checked, key, checks[key]?.(`${name}.${key}`, member));
    }
    return checked;
  };
