import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { isRecord, listFiles } from "../files.ts";
import { ROOT } from "../paths.ts";

export type Field = { fields: Record<string, Field> } | { element: Field } | { required: boolean };

export interface Model {
  new (data: object, options: { strict: boolean }): { toObject(): object };
  schema: Field;
  cleanData(data: object): object;
}

/** By document name, then by type. */
export type Models = Record<"Actor" | "Item" | "ChatMessage", Record<string, Model>>;

interface CardKind {
  type: string;
}

interface Game {
  actors: Record<string, { model: Model }>;
  items: Record<string, { model: Model }>;
  cards: CardKind[];
}

/** By address, so that the scripts' type check does not take in Foundry's types. */
const load = <T>(path: string): Promise<T> => import(pathToFileURL(join(ROOT, path)).href) as Promise<T>;

/** Stands for Foundry's windows, dice and documents, which the system extends on import and the models never use. */
const SHELL: object = new Proxy(function () {}, {
  get: (target, key) => (key === "prototype" ? target.prototype : SHELL),
  apply: () => SHELL,
});

const EXTENDED = ["Roll", "Actor", "Item", "ActiveEffect", "ChatMessage", "Combat", "Combatant"];

async function loadGames(): Promise<Game[]> {
  const descriptors = listFiles(join(ROOT, "src")).filter((path) => /^[^/]+\/index\.ts$/.test(path));
  const modules = await Promise.all(descriptors.map((path) => load<object>(`src/${path}`)));
  return modules.flatMap(Object.values).filter((value: unknown) => isRecord(value) && "actors" in value) as Game[];
}

/** Every data model of every game, running in Node on the preview's data layer. */
export async function loadModels(): Promise<Models> {
  const { installGlobals, foundry } = await load<{ installGlobals(): void; foundry: object }>("preview/data/index.ts");
  installGlobals();
  Object.assign(globalThis, {
    ...Object.fromEntries(EXTENDED.map((name) => [name, SHELL])),
    foundry: { ...foundry, applications: SHELL, dice: SHELL },
  });

  const games = await loadGames();
  const { cardModel } = await load<{ cardModel(kind: CardKind): Model }>("src/table/cards/index.ts");
  const { TABLE_ACTORS, TABLE_CARDS } = await load<{ TABLE_ACTORS: Models["Actor"]; TABLE_CARDS: CardKind[] }>(
    "src/table/index.ts",
  );
  const cards = [...TABLE_CARDS, ...games.flatMap((game) => game.cards)];
  const modelsOf = (key: "actors" | "items"): Record<string, Model> =>
    Object.fromEntries(games.flatMap((game) => Object.entries(game[key]).map(([type, { model }]) => [type, model])));
  return {
    Actor: { ...modelsOf("actors"), ...TABLE_ACTORS },
    Item: modelsOf("items"),
    ChatMessage: Object.fromEntries(cards.map((kind) => [kind.type, cardModel(kind)])),
  };
}
