// The documents that checks work on. Each is marked, so that what an interrupted run left is removed by the next.
import { createDocuments, createEmbedded, updateSource } from "../../../foundry/documents.ts";
import { listen } from "../../../foundry/hooks.ts";
import { applyMode, type Mode } from "../../../foundry/modes.ts";
import { SYSTEM_ID } from "../../../foundry/system.ts";
import { games, t } from "../../base/index.ts";
import { inTurn } from "../../engine/index.ts";
import { expectPresent } from "./expect.ts";

type Kind = "Actor" | "Item" | "ChatMessage" | "Scene" | "Combat";
type Made<K extends Kind> = Awaited<ReturnType<typeof createDocuments<K>>>[number];

const MARK = `flags.${SYSTEM_ID}.selfCheck`;

const isMine = (document: object): boolean => foundry.utils.getProperty(document, MARK) === game.user.id;

export async function create<K extends Kind>(kind: K, data: object): Promise<Made<K>> {
  const marked = { name: t("POOL.SelfCheck.Name"), ...data, flags: { [SYSTEM_ID]: { selfCheck: game.user.id } } };
  return expectPresent((await createDocuments(kind, [marked]))[0], kind);
}

export function createMessage(data: object, mode: Mode = "self"): Promise<ChatMessage> {
  applyMode(data, mode);
  return create("ChatMessage", data);
}

export const actorTypes = (): string[] => games.flatMap(({ actors }) => Object.keys(actors));

export const anyActor = (): Promise<Actor> => create("Actor", { type: actorTypes()[0] });

/** Two unlinked tokens of one actor, three spaces apart, on a scene that nobody views. */
export async function twinTokens(actor: Actor): Promise<{ scene: Scene; twins: [TokenDocument, TokenDocument] }> {
  const scene = await create("Scene", { active: false, navigation: false, grid: { type: 1, size: 100, distance: 2 } });
  const place = async (x: number): Promise<TokenDocument> => {
    const source = { ...actor.prototypeToken.toObject(), actorId: actor.id, actorLink: false, x, y: 0 };
    return expectPresent((await createEmbedded(scene, "Token", [source]))[0], "Token");
  };
  return { scene, twins: [await place(0), await place(300)] };
}

function isAboutScratch(message: ChatMessage): boolean {
  const source = JSON.stringify(message.toObject());
  return game.actors.some((actor) => isMine(actor) && source.includes(actor.id));
}

/** A card about a scratch actor is scratch too, and is kept from the players. */
function adopt(message: ChatMessage): void {
  if (isMine(message) || !isAboutScratch(message)) return;
  updateSource(message, {
    [MARK]: game.user.id,
    whisper: [game.user.id],
    sound: null,
    "flags.dice-so-nice.skip": true,
  });
}

/** `fromOthers` holds the cards that another GM's client, as the writer, posted about scratch actors. */
async function sweep(fromOthers: ReadonlySet<object>): Promise<void> {
  for (const collection of [game.combats, game.scenes, game.messages, game.items, game.actors]) {
    // Changes still waiting their turn would otherwise write to what is gone.
    await inTurn(() => Promise.resolve());
    for (const document of [...collection].filter((one) => isMine(one) || fromOthers.has(one))) await document.delete();
  }
}

/** Runs `work`, then deletes all that it created, whether or not it failed. */
export async function withScratch(work: () => unknown): Promise<void> {
  const fromOthers = new Set<ChatMessage>();
  const listeners = [
    listen("preCreateChatMessage", adopt),
    listen("createChatMessage", (message: ChatMessage) => isAboutScratch(message) && fromOthers.add(message)),
  ];
  try {
    await work();
  } finally {
    await sweep(fromOthers).finally(() => listeners.forEach((stop) => stop()));
  }
}

/** Each actor and item type, with its game's id. */
export const everyType = (): { id: string; kind: "Actor" | "Item"; type: string }[] =>
  games.flatMap(({ id, actors, items }) => [
    ...Object.keys(actors).map((type) => ({ id, kind: "Actor" as const, type })),
    ...Object.keys(items).map((type) => ({ id, kind: "Item" as const, type })),
  ]);
