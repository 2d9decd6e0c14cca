/** An unsaved copy with these changes, and all that follows from them. */
export const changedCopy = (item: Item, changes: object): Item =>
  (item as unknown as { clone(data: object, context: object): Item }).clone(changes, { keepId: true });
