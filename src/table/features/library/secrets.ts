// Which of the world's items the GM keeps from players. A compendium is hidden whole, by its ownership.
import { updateDocuments } from "../../../foundry/documents.ts";
import { SECRET } from "../../engine/index.ts";

const flagOf = (entry: Item): unknown => foundry.utils.getProperty(entry, SECRET);

/** From before the library, and never opened to all players. */
export const isOldAndPrivate = (entry: Item): boolean =>
  !entry.pack && flagOf(entry) === undefined && !entry.ownership.default;

export const isKeptFromPlayers = (entry: Item): boolean => (!entry.pack && !!flagOf(entry)) || isOldAndPrivate(entry);

export const keepFromPlayers = (entries: readonly Item[], isKept: boolean): Promise<void> =>
  updateDocuments(
    "Item",
    entries.map(({ id }) => ({ _id: id, [SECRET]: isKept })),
  );
