// A card with nothing to roll or apply: an item, an announcement, a command's help.
import { enrich } from "../../foundry/apps.ts";
import { systemOf } from "../../foundry/documents.ts";
import { group, html, list, text } from "../../foundry/fields.ts";
import { gameOf } from "../base/index.ts";
import { ItemModel } from "../engine/index.ts";
import type { CardKind } from "./kind.ts";
import { postCard, type Posting } from "./post.ts";

export interface Note {
  game: string;
  title: string;
  img: string;
  facts: string[];
  /** Sentences, in plain text. */
  lines: string[];
  examples: { example: string; meaning: string }[];
  description: string;
}

export const noteCard: CardKind<Note, Note> = {
  type: "note",
  fields: () => ({
    game: text(),
    title: text(),
    img: text(),
    facts: list(text()),
    lines: list(text()),
    examples: list(group({ example: text(), meaning: text() })),
    description: html(),
  }),
  template: "table/note-card",
  summary: ({ data }) => [data.title, ...data.facts, ...data.lines].join(" · "),
  theme: ({ game: id }) => id,
  view: async ({ data }) => ({ ...data, description: await enrich(data.description, null) }),
};

export const postNote = (note: Pick<Note, "game" | "title"> & Partial<Note>, posting?: Posting): Promise<ChatMessage> =>
  postCard(noteCard, { img: "", facts: [], lines: [], examples: [], description: "", ...note }, posting);

export function postItem(item: Item): Promise<ChatMessage> {
  const model = systemOf(item, ItemModel);
  const details = { img: item.img ?? "", facts: model?.facts() ?? [], description: model?.description ?? "" };
  return postNote({ game: gameOf(item)?.id ?? "", title: item.name, ...details }, { actor: item.actor });
}
