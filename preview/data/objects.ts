import type { Data, Loose } from "./types.ts";

export function isPlainObject(value: unknown): value is Data {
  if (typeof value !== "object" || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null;
}

export function getType(value: unknown): string {
  if (value === null) return "null";
  if (typeof value !== "object") return typeof value;
  if (isPlainObject(value)) return "Object";
  return [Array, Set, Map, Promise, Error].find((type) => value instanceof type)?.name ?? "Unknown";
}

/** Copies plain objects, arrays and dates. Like Foundry's, it shares anything else, Sets included. */
export function deepClone<T>(value: T): T {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(deepClone) as T;
  if (value instanceof Date) return new Date(value) as T;
  if (!isPlainObject(value)) return value;
  const copy: Data = { ...value };
  for (const key in copy) if (typeof copy[key] === "object") copy[key] = deepClone(copy[key]);
  return copy as T;
}

export function duplicate<T>(value: T): T {
  return JSON.parse(JSON.stringify(value)) as T;
}

export function deepFreeze<T>(value: T): T {
  if (isPlainObject(value) || Array.isArray(value)) Object.values(Object.freeze(value)).forEach(deepFreeze);
  return value;
}

export function isEmpty(value: unknown): boolean {
  if (value === undefined || value === null) return true;
  if (Array.isArray(value)) return value.length === 0;
  if (value instanceof Set || value instanceof Map) return value.size === 0;
  return isPlainObject(value) && Object.keys(value).length === 0;
}

export function equals(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a) && Array.isArray(b)) return a.length === b.length && a.every((item, i) => equals(item, b[i]));
  if (!isPlainObject(a) || !isPlainObject(b)) return false;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => equals(a[key], b[key]));
}

function locate(object: Loose, path: string): [owner: Data, key: string] | undefined {
  if (!path || !object) return undefined;
  if (path in object) return [object, path];
  let owner: Loose;
  let value = object;
  const keys = path.split(".");
  for (const key of keys) {
    if (typeof value !== "object" || value === null || !(key in value)) return undefined;
    owner = value;
    value = value[key];
  }
  return [owner, keys.at(-1)!];
}

export function hasProperty(object: Loose, path: string): boolean {
  return locate(object, path) !== undefined;
}

export function getProperty(object: Loose, path: string): Loose {
  const found = locate(object, path);
  return found?.[0][found[1]];
}

export function deleteProperty(object: Loose, path: string): boolean {
  const found = locate(object, path);
  return found !== undefined && delete found[0][found[1]];
}

const FORBIDDEN_KEY = /(?:^|\.)(?:__proto__|constructor|prototype)(?:\.|$)/;

export function setProperty(object: Data, path: string, value: unknown): boolean {
  if (!path || FORBIDDEN_KEY.test(path)) return false;
  const keys = path.split(".");
  const last = keys.pop()!;
  let owner = object;
  for (const key of keys) owner = key in owner && owner[key] !== undefined ? owner[key] : (owner[key] = {});
  if (last in owner && owner[last] === value) return false;
  owner[last] = value;
  return true;
}

/** Expands dotted keys at every depth, inside arrays too. */
export function expandObject(value: Loose): Loose {
  if (Array.isArray(value)) return value.map(expandObject);
  if (!isPlainObject(value)) return value;
  const expanded: Data = {};
  for (const key in value) setProperty(expanded, key, expandObject(value[key]));
  return expanded;
}

export function flattenObject(object: Data): Data {
  const flat: Data = {};
  const visit = (owner: Data, prefix: string): void => {
    for (const key of Object.keys(owner)) {
      if (isPlainObject(owner[key]) && !isEmpty(owner[key])) visit(owner[key], `${prefix}${key}.`);
      else flat[prefix + key] = owner[key];
    }
  };
  visit(object, "");
  return flat;
}
