// Several attacks on one card. Each line is a card of the game's own kind, with its own roll, edits and effects.
import { group, list, text } from "../../foundry/fields.ts";
import { arrayOf, integer, Refusal, shape } from "../base/index.ts";
import { editCard } from "./intents.ts";
import { type Card, type CardAction, type CardEdit, type CardKind, editsOf } from "./kind.ts";
import { cardNamed, revisionOf } from "./model.ts";
import type { VolleyFace } from "./volley-view.ts";

export const MAX_LINES = 20;

/** The line at each place has the roll at that place. */
export interface Volley<D> {
  title: string;
  lines: { actor: string; data: D }[];
}

type Stored<D> = Omit<Card<Volley<D>>, "message">;

/** An edit's input for one line. */
export interface ForLine<I> {
  line: number;
  input: I;
}

export const linesOf = <D, C extends Stored<D>>(card: C & Stored<D>): (Omit<C, "data"> & { data: D; line: number })[] =>
  card.data.lines.map(({ actor, data }, line) => ({
    ...card,
    actor,
    data,
    line,
    rolls: card.rolls.slice(line, line + 1),
  }));

function lineAt<D>(card: Card<Volley<D>>, line: number): Card<D> {
  const found = linesOf(card)[line];
  if (!found) throw new Refusal("POOL.Refusal.Malformed");
  return found;
}

/** As `editCard`, for a card that may be a line of a volley. */
export function editLine(
  { message, line }: Pick<Card<unknown>, "message" | "line">,
  edit: string,
  input: unknown,
  revision = revisionOf(message),
): Promise<void> {
  return editCard(message, edit, line === undefined ? input : [{ line, input }], revision);
}

/** The same card or line as it stands now, after any edits since. */
export function asItStands<D>({ message, line }: Pick<Card<D>, "message" | "line">): Card<D> {
  const { card } = cardNamed(message.id ?? "");
  return line === undefined ? (card as Card<D>) : lineAt(card as Card<Volley<D>>, line);
}

const onLines = <D>(edit: CardEdit<D, unknown>): CardEdit<Volley<D>, ForLine<unknown>[]> => ({
  parse: arrayOf(shape({ line: integer(0), input: edit.parse }), MAX_LINES),
  exclusive: edit.exclusive ?? false,
  allowed: (user, card, all) => all.every(({ line, input }) => edit.allowed(user, lineAt(card, line), input)),
  mutate(card, all, user) {
    for (const { line, input } of all) {
      const edited = lineAt(card, line);
      edit.mutate(edited, input, user);
      card.rolls.splice(line, 1, ...edited.rolls);
    }
  },
  thrown: (card, all) =>
    all.flatMap(({ line, input }) => {
      const own = lineAt(card, line);
      return (edit.thrown?.(own, input) ?? []).map((handful) => ({ actor: own.actor, ...handful }));
    }),
});

const onClickedLine =
  <D>(action: CardAction<D>): CardAction<Volley<D>> =>
  (card, target, event) =>
    action(lineAt(card, Number(target.closest<HTMLElement>("[data-line]")?.dataset.line)), target, event);

const mapValues = <From, To>(all: Record<string, From> = {}, change: (one: From) => To): Record<string, To> =>
  Object.fromEntries(Object.entries(all).map(([name, one]) => [name, change(one)]));

/** What a game adds to make volleys of its card. */
interface VolleySpec<D> extends Pick<CardKind<Volley<D>>, "type" | "actions"> {
  loadFace(): Promise<{ face: VolleyFace<D> }>;
}

export function volleyOf<D>(kind: CardKind<D>, spec: VolleySpec<D>): CardKind<Volley<D>> {
  return {
    ...spec,
    brief: (lines) => kind.brief?.(lines) ?? "",
    fields: () => ({ title: text(), lines: list(group({ actor: text(), data: group(kind.fields()) })) }),
    template: "table/volley/card",
    summary: (card) =>
      linesOf(card)
        .map((line) => kind.summary(line))
        .join("; "),
    async view(card) {
      const [{ volleyView }, { face }] = await Promise.all([import("./volley-view.ts"), spec.loadFace()]);
      return volleyView(kind, face, card, linesOf(card));
    },
    effects: (card) =>
      linesOf(card).flatMap(({ line, ...own }) =>
        (kind.effects?.(own) ?? []).map((effect) => ({ ...effect, slot: `line${line}${effect.slot}`, line })),
      ),
    isFinal: (card) => linesOf(card).every((line) => kind.isFinal?.(line) ?? true),
    loadEdits: async () => mapValues(await editsOf(kind), onLines),
    actions: { ...mapValues(kind.actions, onClickedLine), ...spec.actions },
  };
}
