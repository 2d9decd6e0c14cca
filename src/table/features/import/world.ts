// A paste, planned against this world as this user may see and change it.
import { typeOf } from "../../../foundry/documents.ts";
import { documentNameOf } from "../../../foundry/schemas.ts";
import type { Layout } from "../../rolls/index.ts";
import { type Catalogue, openCatalogue, sketchOf } from "./catalogue.ts";
import { NAME } from "./columns/common.ts";
import { type Assigned, isHeadedAs, meaningsOf, vocabularyOf } from "./headers.ts";
import { entryKey } from "./matching.ts";
import { mayCreate } from "./may-create.ts";
import { type Held, type Plan, planPaste } from "./plan.ts";
import type { Cell, Grid } from "./text/grid.ts";
import { readText } from "./text/read.ts";

export interface PasteOptions {
  type?: string | undefined;
  assigned?: Assigned;
  isExact?: boolean;
  target?: Actor | undefined;
}

export interface Planned {
  grid: Grid;
  plan: Plan;
  catalogue: Catalogue;
}

export const documentsOf = (name: "Actor" | "Item"): (Actor | Item)[] =>
  name === "Actor" ? game.actors.contents : game.items.contents;

const heldOf = (document: Actor | Item): Held => ({
  name: document.name,
  isOwned: document.isOwner,
  sketch: () => sketchOf(document),
});

/** One's own come first. What is hidden from this user is not there, so no message can give it away. */
const heldOfType = (type: string): Held[] =>
  documentsOf(documentNameOf(type))
    .filter(
      (document) =>
        typeOf(document) === type && (document.isOwner || document.testUserPermission(game.user, "OBSERVER")),
    )
    .map(heldOf)
    .sort((a, b) => Number(b.isOwned) - Number(a.isOwned));

export function planText(text: string, layouts: readonly Layout[], options: PasteOptions): Planned {
  const { type, assigned = {}, isExact = false, target } = options;
  const catalogue = openCatalogue(layouts);
  const grid = readText(text, vocabularyOf(type === undefined ? layouts : [catalogue.layout(type)], catalogue));
  const world = { held: heldOfType, mayCreate: (one: string) => mayCreate(documentNameOf(one)) };
  const plan = planPaste({ grid, type, assigned, isExact, target: target && heldOf(target), ...world }, catalogue);
  return { grid, plan, catalogue };
}

/** Of the `offered` types, the one that knows the most headers, and then the one that has entries of these names. */
export function likeliestType(text: string, offered: readonly Layout[], catalogue: Catalogue): string | undefined {
  const grid = readText(text, vocabularyOf(offered, catalogue));
  const scored = offered.map((layout) => {
    const meanings = meaningsOf(grid, layout, {}, catalogue);
    const held = new Set(heldOfType(layout.type).map(({ name }) => entryKey(name)));
    const isHeld = ({ header, text }: Cell): boolean =>
      meanings[header]?.column.id === NAME && held.has(entryKey(text));
    const matches = grid.rows.filter(({ cells }) => cells.some(isHeld)).length;
    const isCalledSo = meanings.find(Boolean)?.column.id === NAME && isHeadedAs(grid, layout);
    return { type: layout.type, headers: meanings.filter(Boolean).length + Number(isCalledSo), matches };
  });
  return scored.sort((a, b) => b.headers - a.headers || b.matches - a.matches)[0]?.type;
}
