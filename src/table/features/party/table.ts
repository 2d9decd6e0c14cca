// One game's party as a table, with a column for each character, as far as this user may see it.
import { type GameInfo, knownName, nameOf, partyOf, t } from "../../base/index.ts";
import { type PartyCell, type PartyRow, type PartySection, playOf } from "../../rolls/index.ts";
import { meansSection } from "./means.ts";

interface CellView extends Partial<PartyCell> {
  isBest: boolean;
  isPrivate: boolean;
}

interface SectionView {
  title: string;
  hint: string | undefined;
  rows: { label: string; cells: CellView[] }[];
}

export interface PartyTable {
  id: string;
  label: string;
  members: { uuid: string; name: string; mayOpen: boolean }[];
  columns: number;
  sections: SectionView[];
}

const readsSheetOf = (actor: Actor): boolean => actor.testUserPermission(game.user, "OBSERVER");

/** Players see each other's dice on every card. Revealing enemies' wounds does not open the GM's own characters. */
export const membersOf = ({ id }: GameInfo): Actor[] =>
  partyOf(id)
    .filter((actor) => actor.hasPlayerOwner || readsSheetOf(actor))
    .sort((a, b) => a.name.localeCompare(b.name, game.i18n.lang));

const MAY_READ: Record<PartySection["readers"], (actor: Actor) => boolean> = {
  party: () => true,
  sheet: readsSheetOf,
  gm: () => game.user.isGM,
};

/** Nobody is the best where all are equal, or where some are not shown. */
function cellsOf(row: PartyRow, members: readonly Actor[], readable: readonly Actor[]): CellView[] {
  const cells = members.map((actor) => (readable.includes(actor) ? row.cellOf(actor) : null));
  const scores = cells.map((cell) => cell?.score ?? 0);
  const highest = Math.max(...scores);
  const hasBest = readable.length === members.length && scores.some((score) => score < highest);
  return members.map((actor, at) => ({
    ...cells[at],
    isBest: hasBest && scores[at] === highest,
    isPrivate: !readable.includes(actor),
  }));
}

function sectionView(section: PartySection, members: readonly Actor[]): SectionView {
  const readable = members.filter(MAY_READ[section.readers]);
  const rows = section.rowsFor(readable).map((row) => ({ label: row.label, cells: cellsOf(row, members, readable) }));
  return {
    title: section.title,
    hint: section.readers === "gm" ? t("POOL.Party.ForGm") : section.hint,
    rows: rows.filter(({ cells }) => cells.some(({ text }) => text)),
  };
}

export async function partyTable(played: GameInfo): Promise<PartyTable> {
  const play = await playOf(played.id);
  const [growth, own] = await Promise.all([play.growth(), play.party()]);
  const sections = [meansSection(growth), ...own];
  const members = membersOf(played);
  return {
    id: played.id,
    label: t(played.label),
    members: members.map((actor) => ({
      uuid: actor.uuid ?? "",
      name: readsSheetOf(actor) ? nameOf(actor) : knownName(actor),
      mayOpen: actor.testUserPermission(game.user, "LIMITED"),
    })),
    columns: members.length + 1,
    sections: sections.map((section) => sectionView(section, members)).filter(({ rows }) => rows.length > 0),
  };
}
