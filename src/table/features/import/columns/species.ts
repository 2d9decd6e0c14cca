// A species, and what it grants.
import { itemInfoOf, t } from "../../../base/index.ts";
import type { Named } from "../../../engine/index.ts";
import type { CellReader, Column, Heading, Sketch } from "../../../rolls/index.ts";
import { asMember, unquoted } from "../text/lists.ts";
import { entryNamed, giverOf, itemsColumn } from "./belongings.ts";
import { fieldAt, type FieldColumn, setField } from "./fields.ts";
import { asEntries, readList } from "./values.ts";

export interface Grants {
  /** Where the species lists them. */
  path: string;
  types: readonly string[];
}

const grantedIn = (species: Sketch<object>, { path }: Grants): Named[] => fieldAt(species, path) as Named[];

/** On the species' own row. */
export const grantsColumn = (head: Heading, grants: Grants): FieldColumn => ({
  ...head,
  shape: "list",
  read(cell, species, reader) {
    const entries = readList(cell).map((typed) => entryNamed(unquoted(typed), grants.types, reader));
    setField(species, grants.path, asEntries(entries.map(({ uuid, name }) => ({ uuid, name }))));
  },
  write: (species, lookup) =>
    grantedIn(species, grants)
      .map(({ uuid, name }) => asMember(lookup.byUuid(uuid)?.name ?? name))
      .join(", "),
});

function giftsOf(species: Sketch, grants: Grants, reader: CellReader): Sketch[] {
  return grantedIn(species, grants).flatMap(({ uuid, name }) => {
    const gift = (reader.byUuid(uuid) ?? reader.find(grants.types, name))?.copy();
    if (!gift) reader.note(t("POOL.Import.Note.GrantGone", { name }));
    const { asFound, asGranted } = itemInfoOf(gift?.type ?? "") ?? {};
    return gift ? { ...gift, system: { ...gift.system, ...asFound, ...asGranted, grantedBy: species._id } } : [];
  });
}

/** On an actor's row. A species that it names takes the place of any other, with all that each grants. */
export function speciesColumn(head: Heading, type: string, grants: Grants): Column<object> {
  const { members, ...column } = itemsColumn(head, { types: [type], isUnique: true });
  return {
    ...column,
    read(cell, actor, reader) {
      const before = members.held(actor).map(({ key }) => key);
      const named = new Set<string>();
      column.read(cell, actor, { ...reader, listed: (key) => void named.add(key) });
      if (named.size > 1) reader.note(t("POOL.Import.Note.Species"));
      const gone = before.filter((id) => !named.has(id));
      const arrived = actor.items.filter(({ _id }) => named.has(_id) && !before.includes(_id));
      const gifts = arrived.flatMap((species) => giftsOf(species, grants, reader));
      const kept = actor.items.filter((item) => !gone.includes(item._id) && !gone.includes(giverOf(item)));
      actor.items = [...kept, ...gifts];
      const names = gifts.map(({ name }) => name).join(", ");
      if (names) reader.note(t("POOL.Import.Note.Grants", { names }));
    },
  };
}
