// How version 0.1.0 recorded a change. The system no longer writes this, and must still undo it.
const isRecord = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
const isEntries = (value) => Array.isArray(value) && value.every((entry) => typeof entry?.id === "string");
const isWords = (value) => Array.isArray(value) && value.every((one) => typeof one === "string");

function entryDeltas(before, after, path) {
  const added = after.filter(({ id }) => !before.some((entry) => entry.id === id));
  return [
    ...added.map(({ id }) => ({ path, added: id })),
    ...before.flatMap((entry, at) => {
      const kept = after.find(({ id }) => id === entry.id);
      return kept ? difference(entry, kept, [...path, `#${entry.id}`]) : [{ path, removed: entry, at }];
    }),
  ];
}

export function difference(before, after, path = []) {
  if (JSON.stringify(before) === JSON.stringify(after)) return [];
  if (typeof before === "number" && typeof after === "number") return [{ path, by: after - before }];
  if (isEntries(before) && isEntries(after)) return entryDeltas(before, after, path);
  if (isWords(before) && isWords(after)) {
    return [
      ...after.filter((one) => !before.includes(one)).map((put) => ({ path, put })),
      ...before.filter((one) => !after.includes(one)).map((took) => ({ path, took })),
    ];
  }
  if (isRecord(before) && isRecord(after)) {
    return Object.keys({ ...before, ...after }).flatMap((key) => difference(before[key], after[key], [...path, key]));
  }
  return [{ path, from: before ?? null, to: after ?? null }];
}
