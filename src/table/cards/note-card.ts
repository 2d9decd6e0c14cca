// A card with nothing to roll or apply: an item, an announcement, a command's help.
import { enrich } from "../../foundry/apps.ts";
import { actorFrom, systemOf } from "../../foundry/documents.ts";
import { flag, group, groupOrNull, html, json, list, text } from "../../foundry/fields.ts";
import { openMenu } from "../../foundry/settings.ts";
import { isVerified } from "../../foundry/system.ts";
import { anything, gameOf, t } from "../base/index.ts";
import { ItemModel } from "../engine/index.ts";
import { editCard } from "./intents.ts";
import { type ItemGain, itemGainField, takeBackGain } from "./item-gain.ts";
import { type CardKind, defineEdit } from "./kind.ts";
import { isRoller } from "./model.ts";
import { picturesOf } from "./pictures.ts";
import { postCard, type Posting } from "./post.ts";
import type { SceneChange } from "./scene-change.ts";

export interface Note {
  game: string;
  title: string;
  img: string;
  facts: string[];
  /** Sentences, in plain text. */
  lines: string[];
  examples: { example: string; meaning: string }[];
  description: string;
  warnings: string[];
  /** Either of these gives the note an Undo. */
  gain: ItemGain | null;
  sceneChange: SceneChange | null;
  offersSelfCheck: boolean;
}

type NoteView = Note & { pictures: string[]; canUndo: boolean; undone: string };

const undoneLabel = ({ gain, sceneChange }: Note): string => {
  const user = (gain ?? sceneChange)?.undoneBy;
  return user ? t("POOL.Card.UndoneBy", { user }) : "";
};

/** Its author and the GM, who can write both the item and the card whoever else is online. */
const mayTakeBack = (message: ChatMessage, actor: string): boolean =>
  actorFrom(actor)?.isOwner === true && message.canUserModify(game.user, "update");

export const noteCard: CardKind<Note, NoteView> = {
  type: "note",
  fields: () => ({
    game: text(),
    title: text(),
    img: text(),
    facts: list(text()),
    lines: list(text()),
    examples: list(group({ example: text(), meaning: text() })),
    description: html(),
    warnings: list(text()),
    gain: itemGainField(),
    sceneChange: groupOrNull<SceneChange>({ scene: text(), before: json(), after: json(), undoneBy: text() }),
    offersSelfCheck: flag(),
  }),
  template: "table/note/card",
  summary: ({ data }) => [data.title, ...data.facts, ...data.lines, undoneLabel(data)].filter(Boolean).join(" · "),
  theme: ({ game: id }) => id,
  view: async ({ message, actor, data }) => ({
    ...data,
    pictures: picturesOf(actor, message.speaker.alias ?? ""),
    description: await enrich(data.description, null),
    canUndo:
      (data.gain?.undoneBy === "" && mayTakeBack(message, actor)) ||
      (data.sceneChange?.undoneBy === "" && game.user.isGM),
    undone: undoneLabel(data),
    offersSelfCheck: data.offersSelfCheck && game.user.isGM && !isVerified(),
  }),
  actions: {
    selfCheck: () => openMenu("selfCheck"),
    async takeBack({ message, actor, data }) {
      if (data.gain) await takeBackGain(actor, data.gain);
      if (data.sceneChange) await (await import("./scene-change.ts")).undoSceneChange(data.sceneChange);
      await editCard(message, "takenBack", null);
    },
  },
  edits: {
    takenBack: defineEdit<Note, unknown>({
      parse: anything,
      allowed: isRoller,
      mutate({ data }, _input, user) {
        const change = data.gain ?? data.sceneChange;
        if (change) change.undoneBy = user.name;
      },
    }),
  },
};

export const postNote = (note: Pick<Note, "game" | "title"> & Partial<Note>, posting?: Posting): Promise<ChatMessage> =>
  postCard(
    noteCard,
    {
      img: "",
      facts: [],
      lines: [],
      examples: [],
      description: "",
      warnings: [],
      gain: null,
      sceneChange: null,
      offersSelfCheck: false,
      ...note,
    },
    posting,
  );

export function postItem(item: Item): Promise<ChatMessage> {
  const model = systemOf(item, ItemModel);
  const details = { img: item.img ?? "", facts: model?.facts() ?? [], description: model?.description ?? "" };
  return postNote({ game: gameOf(item)?.id ?? "", title: item.name, ...details }, { actor: item.actor });
}
