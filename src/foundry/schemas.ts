// What a type's registered data model says of its fields.

export interface NumberBounds {
  min?: number;
  max?: number;
  integer: boolean;
  initial: number | null;
}

interface Registered {
  cleanData(source: object): Record<string, unknown>;
  schema: { getField(path: string): unknown };
}

export const documentNameOf = (type: string): "Actor" | "Item" =>
  Object.hasOwn(CONFIG.Actor.dataModels, type) ? "Actor" : "Item";

// The declared types know no subtype of ours.
const modelOf = (type: string): Registered => Reflect.get(CONFIG[documentNameOf(type)].dataModels, type) as Registered;

/** The `system` of a new actor or item. */
export const blankSystem = (type: string): Record<string, unknown> => modelOf(type).cleanData({});

/** `path` is below `system`, and leads to a number. */
export const boundsOf = (type: string, path: string): NumberBounds =>
  modelOf(type).schema.getField(path) as NumberBounds;
