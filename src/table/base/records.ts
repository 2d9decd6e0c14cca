/** One value for each key, each from its own call: fields for a schema, or labels for `selectOptions`. */
export function recordOf<Key extends string | number, T>(keys: readonly Key[], make: (key: Key) => T): Record<Key, T> {
  const record = {} as Record<Key, T>;
  for (const key of keys) record[key] = make(key);
  return record;
}
