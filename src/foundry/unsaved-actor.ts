/** An actor that is in no world, to read figures from. Its items need ids to be told apart. */
export function unsavedActor({ items = [], ...data }: { items?: object[] }): Actor {
  const documentClass = getDocumentClass("Actor") as unknown as new (data: object) => Actor;
  const held = items.map((item, at) => ({ ...item, _id: `${at}`.padStart(16, "0") }));
  return new documentClass(structuredClone({ ...data, items: held }));
}
