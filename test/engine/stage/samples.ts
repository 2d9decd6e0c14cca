// The entries of our compendia, from their sources.
import { listPacks } from "../../../scripts/packs/catalogue.ts";
import { Library } from "../../../scripts/packs/documents.ts";

const packs = listPacks();
const library = new Library();
const read = new Map();

/** The actors or items of one compendium, such as `stardust/weapons`, as copies that a test may change. */
export function samplesIn(folder) {
  if (!read.has(folder)) read.set(folder, library.documents(packs.find((pack) => pack.folder === folder)));
  return structuredClone(read.get(folder).filter(({ system }) => system));
}

export const sampleCalled = (folder, name) => samplesIn(folder).find((one) => one.name === name);

/** Those of every compendium of actors, or of items, in both games or in one. */
export const samplesOf = (documentName, gameId = "") =>
  packs
    .filter(({ folder, entry }) => entry.type === documentName && folder.startsWith(gameId))
    .flatMap(({ folder }) => samplesIn(folder));
