/** The feats that can be given free: those in the world, and in every compendium that the user may see. */
export function grantableFeats(): { uuid: string; name: string }[] {
  const packs = game.packs.filter((pack) => pack.documentName === "Item" && pack.visible);
  const listed = [...game.items.filter((item) => item.visible), ...packs.flatMap((pack) => pack.index.contents)];
  return listed
    .filter((entry) => Reflect.get(entry, "type") === "pdbFeat")
    .map(({ uuid, name }) => ({ uuid: uuid ?? "", name: name ?? "" }))
    .sort((a, b) => a.name.localeCompare(b.name));
}
