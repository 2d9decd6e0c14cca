// Foundry's declared types know no subtype of ours, and reject dotted paths. These calls are the way round both.

/** An update of what every document has. Our own data goes through `saveSystem`, which checks it. */
export interface Changes {
  [path: string]: unknown;
  [path: `system${string}`]: never;
}

/** Any part of some stored data. A list is replaced whole. */
export type Patch<D> = { [K in keyof D]?: D[K] extends readonly unknown[] ? Readonly<D[K]> : Patch<D[K]> };

/** The dotted paths in some stored data, such as `stress.value`. */
export type PathOf<D> = {
  [K in keyof D & string]: D[K] extends readonly unknown[] ? K : D[K] extends object ? K | `${K}.${PathOf<D[K]>}` : K;
}[keyof D & string];

interface Loose {
  update(changes: object, options?: object): Promise<unknown>;
  updateSource(changes: object, options?: object): unknown;
  createEmbeddedDocuments(name: string, data: object[], options?: object): Promise<unknown[]>;
  updateEmbeddedDocuments(name: string, data: object[], options?: object): Promise<unknown[]>;
  deleteEmbeddedDocuments(name: string, ids: string[], options?: object): Promise<unknown[]>;
}

type AnyDocument = foundry.abstract.Document.Any;

interface Creatable {
  Actor: Actor;
  Item: Item;
  ChatMessage: ChatMessage;
  Macro: Macro;
  JournalEntry: JournalEntry;
  Folder: Folder;
  Scene: Scene;
  Combat: Combat;
}

interface Embedded {
  Item: Item;
  ActiveEffect: ActiveEffect;
  Token: TokenDocument;
  Combatant: Combatant;
}

const loose = (document: AnyDocument): Loose => document as unknown as Loose;

export const typeOf = (document: Actor | Item | ChatMessage): string => document.type;

/** The document's `system`, if it is of this model. */
export function systemOf<M>(
  document: Actor | Item | ChatMessage | null | undefined,
  model: abstract new (...parameters: never[]) => M,
): M | null {
  const system: unknown = document?.system;
  return system instanceof model ? system : null;
}

/** False when Foundry wrote nothing: no difference, invalid data or a veto. */
export async function save(document: AnyDocument, changes: Changes, options: object = {}): Promise<boolean> {
  return (await loose(document).update(changes, options)) !== undefined;
}

/** Name the data's type: `saveSystem<FeatData>(item, { value: 3 })`. `others` go into the same update. */
export const saveSystem = <D = never>(
  document: AnyDocument,
  system: NoInfer<Patch<D>>,
  others: Changes = {},
  options: object = {},
): Promise<boolean> => save(document, Object.assign({ system }, others), options);

/** For a path that only a control or a game's descriptor knows. */
export const savePath = (document: AnyDocument, path: string, value: unknown): Promise<boolean> =>
  save(document, { [path]: value } as Changes);

export const savePaths = (document: AnyDocument, values: Record<string, unknown>): Promise<boolean> =>
  save(document, values as Changes);

/** `saveSystem` on this client alone, as for a document that is about to be created. */
export function prefillSystem<D = never>(document: AnyDocument, system: NoInfer<Patch<D>>): void {
  loose(document).updateSource({ system });
}

export function updateSource(document: AnyDocument, changes: Changes): void {
  loose(document).updateSource(changes);
}

export function createDocuments<N extends keyof Creatable>(
  name: N,
  data: object[],
  options: object = {},
): Promise<Creatable[N][]> {
  const documentClass = getDocumentClass(name as "Actor") as unknown as {
    createDocuments(data: object[], options: object): Promise<Creatable[N][]>;
  };
  return documentClass.createDocuments(data, options);
}

export function createEmbedded<N extends keyof Embedded>(
  parent: AnyDocument,
  name: N,
  data: object[],
  options: object = {},
): Promise<Embedded[N][]> {
  return loose(parent).createEmbeddedDocuments(name, data, options) as Promise<Embedded[N][]>;
}

export async function updateDocuments(name: keyof Creatable, data: object[]): Promise<void> {
  const documentClass = getDocumentClass(name as "Actor") as unknown as {
    updateDocuments(data: object[]): Promise<unknown>;
  };
  await documentClass.updateDocuments(data);
}

export async function deleteDocuments(name: keyof Creatable, ids: string[]): Promise<void> {
  await getDocumentClass(name as "Actor").deleteDocuments(ids);
}

export async function updateEmbedded(
  parent: AnyDocument,
  name: keyof Embedded,
  data: object[],
  options: object = {},
): Promise<void> {
  await loose(parent).updateEmbeddedDocuments(name, data, options);
}

export async function deleteEmbedded(
  parent: AnyDocument,
  name: keyof Embedded,
  ids: string[],
  options: object = {},
): Promise<void> {
  await loose(parent).deleteEmbeddedDocuments(name, ids, options);
}

/** A world actor or a token's own actor. Null when it is gone, or lives in a compendium. */
export function actorFrom(uuid: string | null | undefined): Actor | null {
  if (!uuid || !/^(Actor|Scene)\./.test(uuid)) return null;
  const [root, id = "", , tokenId = ""] = uuid.split(".");
  return (root === "Actor" ? game.actors.get(id) : game.scenes.get(id)?.tokens.get(tokenId)?.actor) ?? null;
}

export const isOwnedBy = (document: AnyDocument | null, user: User): boolean =>
  user.isGM || (document?.testUserPermission(user, "OWNER") ?? false);

/** An update that replaces the whole of it may name it `==ownership`. */
export const changesOwnership = (changes: object): boolean => "ownership" in changes || "==ownership" in changes;
