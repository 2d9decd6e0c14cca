// Foundry's declared types know neither a stored document's raw data nor the options that replace it whole.
import { type Changes, save } from "./documents.ts";

type Source = Record<string, unknown>;

interface Stored {
  invalidDocumentIds: Set<string>;
}

/** Without these options an update is merged into what is stored, and fields that are gone from a model would stay. */
export const replaceStored = (document: Actor | Item | TokenDocument, fields: Source): Promise<boolean> =>
  save(document, fields as Changes, { diff: false, recursive: false, render: false });

/** The ids of the documents in a collection that failed validation, and so are not in it. */
export const brokenIdsIn = (collection: object): string[] => [...(collection as Stored).invalidDocumentIds];

/** What an unlinked token stores of its own actor: only what differs from the actor that it copies. */
export interface TokenDelta extends Source {
  system?: Source;
  items?: { type?: string; system?: Source }[];
}

export const deltaOf = (token: TokenDocument): TokenDelta | null =>
  (token.toObject() as { delta?: TokenDelta | null }).delta ?? null;

/** Runs the `migrateData` of a type's model on raw data, which may be partial. */
export function migrateSystemData(document: "Actor" | "Item", type: string, system: Source): Source {
  const models = CONFIG[document].dataModels as unknown as Record<string, { migrateData(source: Source): Source }>;
  return models[type]?.migrateData(system) ?? system;
}

export interface Pack {
  collection: string;
  documentName: string;
  locked: boolean;
  metadata: { packageType: string; packageName: string };
  title: string;
  visible: boolean;
  index: Collection<{ name: string; type?: string; uuid: string }>;
  getDocuments(query?: object): Promise<unknown[]>;
  configure(settings: { locked: boolean }): Promise<unknown>;
}

export const allPacks = (): Pack[] => game.packs.contents as unknown as Pack[];
