// The library's parts of an item's sheet: what a species grants, and the GM's controls for an entry.
import { typeOf } from "../../../foundry/documents.ts";
import type { Entry } from "../../../foundry/fields.ts";
import { renderTemplate } from "../../../foundry/templates.ts";
import { gameOf, t, typeKey } from "../../base/index.ts";
import { grantableTypes, isSample, itemModelOf, libraryIndex } from "../../engine/index.ts";
import { documentOptions, saveField, type Sheet, type SheetView } from "../../ui/index.ts";
import type { LibraryRules } from "./rules.ts";
import { isKeptFromPlayers, keepFromPlayers } from "./secrets.ts";

const idOf = (item: Item, part: string): string => `${part}-${item.uuid?.replaceAll(".", "-")}`;

async function grantsSection({ document: item, isEditable }: Sheet<Item>, { grants }: LibraryRules): Promise<string> {
  const granted = itemModelOf(item)?.granted;
  // An actor's own has given what it gives.
  const canChange = isEditable && !item.actor;
  if (!granted || (!canChange && granted.length === 0)) return "";
  const options = (canChange ? grantableTypes(item) : []).map((type) => ({
    label: t(typeKey("Item", type)),
    options: documentOptions(libraryIndex(type)),
  }));
  return renderTemplate("table/library/grants", {
    ...grants,
    rootId: idOf(item, "grants"),
    granted,
    canChange,
    options,
  });
}

async function entrySection({ document: item }: Sheet<Item>): Promise<string> {
  if (item.actor || !game.user.isGM) return "";
  // What a rule reads becomes part of an actor's own data, and no item.
  const hasCopies = !gameOf(item)?.ruleTypes?.includes(typeOf(item));
  if (item.pack && !hasCopies) return "";
  const view = { id: idOf(item, "entry"), canKeep: !item.pack, isKept: isKeptFromPlayers(item), hasCopies };
  return renderTemplate("table/library/entry", view);
}

const sampleNotice = async (item: Item): Promise<string> =>
  isSample(item) && !item.actor ? renderTemplate("table/library/notice", {}) : "";

/** Gives the sheet's template `grantsSection` and `entrySection`, which are markup. */
export const withLibrarySections = <View extends object>(
  view: SheetView<Item, View>,
  rules: LibraryRules,
): SheetView<Item, View> => ({
  ...view,
  context: async (sheet) => ({
    ...(await view.context(sheet)),
    grantsSection: await grantsSection(sheet, rules),
    entrySection: (await sampleNotice(sheet.document)) + (await entrySection(sheet)),
  }),
  changes: {
    ...view.changes,
    keep: ({ document }, { checked }) => keepFromPlayers([document], checked),
    grant({ document }, control) {
      const picked = grantableTypes(document)
        .flatMap(libraryIndex)
        .find(({ uuid }) => uuid === control.value);
      control.value = "";
      if (!picked) return;
      const grant = { id: foundry.utils.randomID(), ...picked };
      return saveField(document, `system.${rules.grants.field}`, (held) => [...(held as Entry[]), grant]);
    },
  },
  viewActions: {
    ...view.viewActions,
    // A locked compendium's entry can be pushed too, as after a module's update.
    push: async ({ document }) => (await import("./push-window.ts")).askPush(document, rules),
  },
});
