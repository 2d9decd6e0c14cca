// A plan, as the window shows it.
import { t } from "../../base/index.ts";
import type { Layout } from "../../rolls/index.ts";
import type { SelectOption } from "../../ui/index.ts";
import type { Catalogue } from "./catalogue.ts";
import { NAME } from "./columns/common.ts";
import { noneWord } from "./columns/values.ts";
import { headerKey, headerLabel, LEFT_OUT } from "./headers.ts";
import { isChange, type Step } from "./plan.ts";
import type { Finding } from "./row.ts";
import type { Planned } from "./world.ts";

export const PAGE_SIZE = 50;

interface RowView {
  line: number;
  name: string;
  /** `create`, `update`, `same` or `problem`. Blank for a line that holds no data. */
  outcome: string;
  label: string;
  changes: { label: string; from: string; to: string }[];
  problems: Finding[];
  notes: Finding[];
}

export interface PreviewView {
  summary: string;
  hasChanges: boolean;
  hasKept: boolean;
  hasUnknown: boolean;
  headers: { key: string; label: string; column: string }[];
  columns: SelectOption[];
  rows: RowView[];
  pages: { label: string; isFirst: boolean; isLast: boolean } | false;
}

const shortened = (text: string): string => (text.length > 240 ? `${text.slice(0, 240)}…` : text);

function changesIn({ before, after }: Step, catalogue: Catalogue): RowView["changes"] {
  const start = before ?? catalogue.blank(after.type, after.name);
  const { columns, examples } = catalogue.layout(after.type);
  return columns.flatMap((column) => {
    const [from, to] = [column.write(start, catalogue), column.write(after, catalogue)];
    // A new one also shows those of its usual columns that are as on a blank sheet.
    const isUsual = !before && to !== "" && column.id !== NAME && game.i18n.has(examples + column.id);
    if (from === to && !isUsual) return [];
    return { label: column.label, from: before ? shortened(from || noneWord()) : "", to: shortened(to || noneWord()) };
  });
}

function stepView(step: Step, catalogue: Catalogue): Pick<RowView, "name" | "outcome" | "changes"> {
  const changes = changesIn(step, catalogue);
  return { name: step.after.name, changes, outcome: step.before ? (isChange(step) ? "update" : "same") : "create" };
}

/** Problems come first, then the rest by line. Only one page is worked out. */
function rowsOn({ plan, catalogue }: Planned, page: number): Pick<PreviewView, "rows" | "pages"> {
  const byLine = (all: Finding[]): Map<number, Finding[]> => Map.groupBy(all, ({ line }) => line);
  const all = [
    ...[...byLine(plan.problems)].map(([line, problems]) => ({ line, problems })),
    ...[
      ...plan.skipped.map((note) => ({ line: note.line, notes: [note] })),
      ...plan.steps.map((step) => ({ line: step.line, notes: step.notes, step })),
    ].sort((a, b) => a.line - b.line),
  ];
  const last = Math.max(0, Math.ceil(all.length / PAGE_SIZE) - 1);
  const first = Math.min(page, last) * PAGE_SIZE;
  const rows = all.slice(first, first + PAGE_SIZE).map((one): RowView => {
    const { step, ...rest } = { step: undefined, problems: [], notes: [], ...one };
    const view = step
      ? stepView(step, catalogue)
      : { name: "", changes: [], outcome: rest.problems.length > 0 ? "problem" : "skipped" };
    return { ...rest, ...view, label: t(`POOL.Import.Outcome.${view.outcome}`) };
  });
  const label = t("POOL.Import.Page", { from: first + 1, to: first + rows.length, count: all.length });
  return { rows, pages: last > 0 && { label, isFirst: first === 0, isLast: page >= last } };
}

export function previewOf(planned: Planned, layout: Layout, page: number): PreviewView {
  const { grid, plan } = planned;
  const created = plan.steps.filter(({ before }) => !before).length;
  const changed = plan.steps.filter(isChange).length;
  const counts = {
    create: created,
    update: changed - created,
    same: plan.steps.length - changed,
    problem: plan.refused,
  };
  return {
    summary: Object.entries(counts)
      .flatMap(([outcome, count]) => (count ? t(`POOL.Import.Count.${outcome}`, { count }) : []))
      .join(" · "),
    hasChanges: changed > 0,
    hasKept: plan.hasKept,
    hasUnknown: plan.headers.some(({ column }) => column === ""),
    headers: plan.headers.map(({ index, column }) => ({
      key: headerKey(grid, index),
      label: headerLabel(grid, index),
      column,
    })),
    columns: [
      { id: LEFT_OUT, label: t("POOL.Import.LeaveOut") },
      ...layout.columns.map(({ id, label }) => ({ id, label })),
    ],
    ...rowsOn(planned, page),
  };
}
