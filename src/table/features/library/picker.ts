// Browse: the library's entries for one list of a sheet.
import { enrich, openSheet } from "../../../foundry/apps.ts";
import { typeOf } from "../../../foundry/documents.ts";
import { listen } from "../../../foundry/hooks.ts";
import { isSameName } from "../../../math/names.ts";
import { sum } from "../../../math/numbers.ts";
import { counted, gameOf, isInWorld, isSecondClick, nameOf, Refusal, runForUser, say, t } from "../../base/index.ts";
import { isSample, itemModelOf, libraryItems, loadLibrary } from "../../engine/index.ts";
import { openPanel, type Panel, type Sheet } from "../../ui/index.ts";
import { loadTranslations } from "../words/translations.ts";
import type { LibraryRules } from "./rules.ts";
import { type Listing, listingsOf, search } from "./search.ts";
import { isKeptFromPlayers, isOldAndPrivate, keepFromPlayers } from "./secrets.ts";

/** How many rows are drawn at first, and added by Show more. */
const PAGE = 40;

const LIBRARY_HOOKS = ["createItem", "updateItem", "deleteItem", "updateCompendium", "createSetting", "updateSetting"];

export interface BrowsedList {
  /** Translated. */
  title: string;
  types: string[];
  holds?(entry: Item): boolean;
  /** An actor wants only one, so adding it closes the window. */
  takesOne?: boolean;
}

interface Picking {
  search: string;
  shown: number;
  /** The UUID of the entry that is unfolded. */
  unfolded: string;
  /** What was added last, in words. */
  added: string;
}

interface Row extends Record<"uuid" | "name" | "img" | "facts" | "cost" | "source", string> {
  key: string;
  held: number;
  isKept: boolean;
  more: { details: string[]; description: string; isSample: boolean } | false;
}

interface PickerView {
  rows: Row[];
  status: string;
  hasMore: boolean;
  isGM: boolean;
  /** Says how many older items players cannot see. */
  older: string | false;
}

const heldOf = (actor: Actor, entry: Item): number =>
  sum(
    actor.items
      .filter((item) => typeOf(item) === typeOf(entry) && isSameName(item.name, entry.name))
      .map((item) => itemModelOf(item)?.count ?? 1),
  );

function sourceName(entry: Item): string {
  if (isSample(entry)) return t("POOL.Library.Sample");
  return (entry.pack && game.packs.get(entry.pack)?.title) || "";
}

async function rowOf({ entry, facts }: Listing, actor: Actor, rules: LibraryRules, unfolded: string): Promise<Row> {
  const uuid = entry.uuid ?? "";
  const description = itemModelOf(entry)?.description ?? "";
  return {
    uuid,
    key: uuid.replaceAll(".", "-"),
    name: entry.name,
    img: entry.img ?? "",
    facts,
    cost: rules.costs(entry, actor).join(" · "),
    source: sourceName(entry),
    held: heldOf(actor, entry),
    isKept: game.user.isGM && isKeptFromPlayers(entry),
    more: uuid === unfolded && {
      details: rules.details(entry),
      description: await enrich(description, entry),
      isSample: isSample(entry),
    },
  };
}

/** The arrow keys go from the search box down the Add buttons. */
function moveFocus(element: HTMLElement, event: KeyboardEvent): void {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step) return;
  event.preventDefault();
  event.stopPropagation();
  const stops = [...element.querySelectorAll<HTMLElement>("[name=search], [data-action=add]")];
  const from = event.target as HTMLElement;
  const at = stops.indexOf(from.closest("li")?.querySelector<HTMLElement>("[data-action=add]") ?? from);
  stops[at + step]?.focus();
}

export function openPicker(sheet: Sheet<Actor>, list: BrowsedList, rules: LibraryRules): Promise<unknown> {
  const { document: actor } = sheet;
  let listings: Listing[] | null = null;
  const current = async (): Promise<Listing[]> => {
    if (!listings) await Promise.all([loadLibrary(...list.types), loadTranslations()]);
    const entries = (): Item[] => list.types.flatMap(libraryItems).filter((entry) => list.holds?.(entry) ?? true);
    return (listings ??= listingsOf(entries(), rules));
  };
  const older = async (): Promise<Item[]> => (await current()).map(({ entry }) => entry).filter(isOldAndPrivate);

  async function entryAt(target: HTMLElement): Promise<Item> {
    const uuid = target.closest<HTMLElement>("[data-uuid]")?.dataset.uuid;
    const listing = (await current()).find(({ entry }) => entry.uuid === uuid);
    if (!listing) throw new Refusal("POOL.Refusal.Gone");
    return listing.entry;
  }

  async function add(panel: Panel<Picking>, entry: Item): Promise<void> {
    if (!actor.pack && !isInWorld(actor)) throw new Refusal("POOL.Refusal.Gone");
    if (!sheet.isEditable) throw new Refusal("POOL.Refusal.NotYours");
    const before = heldOf(actor, entry);
    await sheet.takesDrop?.(entry);
    const isAdded = heldOf(actor, entry) > before;
    panel.state.added = isAdded ? t("POOL.Library.Added", { what: entry.name }) : "";
    if (isAdded && list.takesOne) await panel.close();
  }

  async function addBestMatch(panel: Panel<Picking>): Promise<void> {
    const [best] = panel.state.search.trim() ? search(await current(), panel.state.search) : [];
    if (!best) return;
    // Ready for the next name.
    panel.element.querySelector<HTMLInputElement>("[name=search]")?.select();
    await add(panel, best.entry);
    await panel.render();
  }

  return openPanel<Picking, null, PickerView>({
    id: "library",
    title: t("POOL.Library.Title", { list: list.title, name: nameOf(actor) }),
    theme: gameOf(actor)?.id ?? "table",
    width: 520,
    height: 560,
    template: "table/library/picker",
    state: { search: "", shown: PAGE, unfolded: "", added: "" },
    async context({ search: typed, shown, unfolded, added }) {
      const all = await current();
      const found = search(all, typed);
      const hidden = game.user.isGM ? (await older()).length : 0;
      const count = all.length > 0 ? say(counted("POOL.Library.Found", found.length)) : t("POOL.Library.Empty");
      return {
        rows: await Promise.all(found.slice(0, shown).map((one) => rowOf(one, actor, rules, unfolded))),
        status: added || count,
        hasMore: found.length > shown,
        isGM: game.user.isGM,
        older: hidden > 0 && say(counted("POOL.Library.Older", hidden)),
      };
    },
    changed: (state) => void Object.assign(state, { shown: PAGE, added: "" }),
    actions: {
      add: async (panel, target, event) => isSecondClick(event) || add(panel, await entryAt(target)),
      async unfold({ state }, target) {
        const uuid = (await entryAt(target)).uuid ?? "";
        state.unfolded = state.unfolded === uuid ? "" : uuid;
      },
      edit: async (_panel, target) => openSheet(await entryAt(target)),
      showMore: ({ state }) => (state.shown += PAGE),
      shareOlder: async () => keepFromPlayers(await older(), false),
    },
    redrawOn: LIBRARY_HOOKS,
    opened(panel) {
      panel.element.addEventListener("keydown", (event) => {
        moveFocus(panel.element, event);
        if (event.key !== "Enter" || event.isComposing || !(event.target as HTMLElement).matches("input")) return;
        event.preventDefault();
        if (!event.repeat) void runForUser(() => addBestMatch(panel));
      });
      const forget = (changed: unknown): void => {
        if (!(changed instanceof Item && changed.actor)) listings = null;
      };
      const stops = LIBRARY_HOOKS.map((hook) => listen(hook, forget));
      return () => {
        for (const stop of stops) stop();
      };
    },
  });
}
