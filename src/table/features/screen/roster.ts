// The GM screen's rows. Each is drawn on its own, so that a change to one actor costs one row however many there are.
import { renderTemplate } from "../../../foundry/templates.ts";
import { isSame } from "../../engine/index.ts";
import { morphElement } from "../../ui/index.ts";
import { filterFor, type Member, membersOf, orderFor, type RosterScope, type Row, rowOf, type Sort } from "./rows.ts";

export interface RosterEntry {
  member: Member;
  row: Row;
  element: HTMLElement;
}

export interface RosterView {
  scope: RosterScope;
  filter: string;
  sort: Sort | null;
  isReversed: boolean;
}

const checkboxOf = ({ element }: RosterEntry): HTMLInputElement | null => element.querySelector("[data-select]");

async function drawRows(rows: Row[]): Promise<HTMLElement[]> {
  const template = document.createElement("template");
  template.innerHTML = await renderTemplate("table/screen/rows", { rows });
  return [...template.content.children] as HTMLElement[];
}

export class Roster {
  readonly view: RosterView = { scope: "here", filter: "", sort: null, isReversed: false };
  readonly #entries = new Map<string, RosterEntry>();
  readonly #selected = new Set<string>();
  /** In the order on the page. */
  #shown: RosterEntry[] = [];
  #body: HTMLElement | null = null;

  get shown(): readonly RosterEntry[] {
    return this.#shown;
  }

  get total(): number {
    return this.#entries.size;
  }

  /** Rows that a filter hides are never acted on. */
  get selection(): RosterEntry[] {
    return this.#shown.filter(({ row }) => this.#selected.has(row.uuid));
  }

  entry(uuid: string): RosterEntry | undefined {
    return this.#entries.get(uuid);
  }

  attach(body: HTMLElement): void {
    this.#body = body;
    this.arrange();
  }

  select(uuid: string, isSelected: boolean): void {
    if (isSelected) this.#selected.add(uuid);
    else this.#selected.delete(uuid);
    const entry = this.#entries.get(uuid);
    if (entry) this.#markSelection(entry);
  }

  #markSelection(entry: RosterEntry): void {
    const checkbox = checkboxOf(entry);
    if (checkbox) checkbox.checked = this.#selected.has(entry.row.uuid);
  }

  /** Finds out again who is here. Rows that have not changed stay as they are. */
  async refreshAll(): Promise<void> {
    const members = membersOf(this.view.scope);
    const present = new Set(members.map(({ uuid }) => uuid));
    for (const [uuid, { element }] of this.#entries) {
      if (present.has(uuid)) continue;
      element.remove();
      this.#entries.delete(uuid);
      this.#selected.delete(uuid);
    }
    await this.#draw(members);
    this.arrange();
  }

  /** Draws these actors' rows again, and those of the allies that they protect or did. */
  async refresh(uuids: Iterable<string>): Promise<void> {
    const entriesOf = (ids: Iterable<string>): RosterEntry[] =>
      [...ids].flatMap((uuid) => this.#entries.get(uuid) ?? []);
    const entries = entriesOf(uuids);
    const concerned = (): string[] => entries.flatMap(({ row }) => row.concerns ?? []);
    const before = concerned();
    const changed = await this.#draw(entries.map(({ member }) => member));
    await this.#draw(entriesOf(new Set([...before, ...concerned()])).map(({ member }) => member));
    const { scope, filter, sort } = this.view;
    const dependsOnWounds = scope === "hurt" || filter !== "" || (sort !== null && sort !== "name");
    if (changed > 0 && dependsOnWounds) this.arrange();
  }

  async #draw(members: Member[]): Promise<number> {
    const changed = members.flatMap((member) => {
      const row = rowOf(member);
      const entry = this.#entries.get(member.uuid);
      if (entry) entry.member = member;
      return row && !isSame(row, entry?.row) ? [{ member, row }] : [];
    });
    const elements = changed.length > 0 ? await drawRows(changed.map(({ row }) => row)) : [];
    for (const [index, { member, row }] of changed.entries()) {
      const drawn = elements[index];
      if (!drawn) continue;
      const entry = this.#entries.get(row.uuid) ?? { member, row, element: drawn };
      if (entry.element !== drawn) morphElement(entry.element, drawn);
      this.#entries.set(row.uuid, Object.assign(entry, { row }));
      this.#markSelection(entry);
    }
    return changed.length;
  }

  /** Filters and sorts, moving only the rows that are out of place. */
  arrange(): void {
    const { scope, filter, sort, isReversed } = this.view;
    const isShown = filterFor(scope, filter);
    const order = orderFor(sort, isReversed);
    const all = [...this.#entries.values()];
    this.#shown = all.filter(({ row }) => isShown(row)).sort((a, b) => order(a.row, b.row));
    const shown = new Set(this.#shown);
    for (const entry of all) if (!shown.has(entry)) entry.element.remove();
    let next = this.#body?.firstElementChild ?? null;
    for (const { element } of this.#shown) {
      if (element === next) next = element.nextElementSibling;
      else this.#body?.insertBefore(element, next);
    }
  }
}
