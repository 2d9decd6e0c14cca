import { loadTemplate } from "../../foundry/templates.ts";
import type { Card, CardKind } from "./kind.ts";

/** How a game draws its volleys. */
export interface VolleyFace<D> {
  /** Draws one line from the view of `kind`, and from `heading`. */
  lineTemplate: string;
  /** Who attacks whom, as this user may read it. `isMob`: the lines have different attackers. */
  heading(line: Card<D>, isMob: boolean): string;
  weapon(data: D): string;
  /** Buttons that act on all lines, with translated labels. */
  buttons?(lines: Card<D>[]): { action: string; label: string; icon: string }[];
}

/** The context of `table/volley/card`. */
export async function volleyView<D>(
  kind: CardKind<D>,
  face: VolleyFace<D>,
  card: Card<{ title: string }>,
  all: Card<D>[],
): Promise<object> {
  const { lineTemplate } = face;
  const isMob = card.actor === "";
  const viewOf = async (line: Card<D>): Promise<{ heading: string; pictures?: string[] }> => ({
    ...(await kind.view(line)),
    heading: face.heading(line, isMob),
  });
  const [lines] = await Promise.all([Promise.all(all.map(viewOf)), loadTemplate(lineTemplate)]);
  // One attacker's weapon is the title.
  const weapons = isMob ? [...new Set(all.map(({ data }) => face.weapon(data)))].join(", ") : "";
  const pictures = lines[0]?.pictures?.filter((path) => lines.every((line) => line.pictures?.includes(path)));
  return { title: card.data.title, pictures, weapons, lines, lineTemplate, buttons: face.buttons?.(all) };
}
