// The window in which actors rest: how long, a row for each actor with what they would regain, and one receipt.
import { loadTemplate } from "../../foundry/templates.ts";
import { HOURS_PER_DAY, secondsIn } from "../../math/numbers.ts";
import {
  counted,
  MAX_AMOUNT,
  nameOf,
  type NumberRule,
  type Phrase,
  readNumber,
  Refusal,
  say,
  t,
  unlessRefused,
} from "../base/index.ts";
import { applyChanges } from "../cards/index.ts";
import { MAX_DAYS, type Order, previewOrder } from "../engine/index.ts";
import { optionsOf, type SelectOption } from "./options.ts";
import { openPanel, type PanelSpec } from "./panel.ts";

const DAYS_PER_WEEK = 7;
const MAX_WEEKS = 104;

const UNITS = ["hours", "days", "weeks"] as const;
type Unit = (typeof UNITS)[number];

/** What can be entered in each unit. */
const AMOUNTS = {
  hours: { min: 0, max: MAX_AMOUNT, fractions: true },
  days: { min: 1, max: MAX_DAYS, fractions: false },
  weeks: { min: 1, max: MAX_WEEKS, fractions: false },
};

const unitLabel = (unit: Unit): string => t(`POOL.Downtime.Unit.${unit}`);

/** How long a rest is. `days` is 0 for one in hours, and otherwise each of them ends with a night's sleep. */
export interface RestSpan {
  seconds: number;
  days: number;
  /** Such as "2 weeks". */
  words: Phrase;
}

/** Refuses an amount that is past its limit, or part of a day or week. */
export function restSpan(unit: Unit, entered: unknown): RestSpan {
  const amount = readNumber(entered, { ...AMOUNTS[unit], label: unitLabel(unit) });
  if (unit === "hours") return { seconds: secondsIn(amount), days: 0, words: counted("POOL.Downtime.Hours", amount) };
  const days = unit === "weeks" ? amount * DAYS_PER_WEEK : amount;
  const words = unit === "weeks" ? counted("POOL.Downtime.Weeks", amount) : counted("POOL.Downtime.Days", amount);
  return { seconds: secondsIn(days * HOURS_PER_DAY), days, words };
}

/** `Rest` is how one actor spends the time. Of the three amounts, that of the `unit` counts. */
export interface RestPlan<Rest> extends Record<Unit, number> {
  unit: Unit;
  rows: Rest[];
  /** What was last entered in a first row, which sets all the others and shows what they have in common. */
  all?: Partial<Rest>;
}

export const inHours = (hours: number): Omit<RestPlan<never>, "rows"> => ({ unit: "hours", hours, days: 1, weeks: 1 });

export const spanOf = (plan: RestPlan<unknown>): RestSpan => restSpan(plan.unit, plan[plan.unit]);

/** Translated. */
export interface RestWords {
  /** Buttons beside the time, each with the name of its action. */
  shortcuts?: { id: string; icon: string; label: string }[];
  /** Every heading, from the name to the result. A tip is a language key. */
  columns: { label: string; tip?: string }[];
  /** The name of the row `all`. */
  everyoneLabel?: string;
  hint: string;
}

type Passed = "id" | "title" | "theme" | "width" | "state" | "changed" | "actions" | "redrawOn";

export interface RestWindow<Rest, Cells> extends Pick<PanelSpec<RestPlan<Rest>, unknown>, Passed> {
  icon: string;
  /** One for each of `state.rows`. */
  actors: readonly Actor[];
  words(plan: RestPlan<Rest>): RestWords;
  /** A row's cells, all but the result. It gets a `RestRow`. */
  rowTemplate: string;
  /** The actor is null in the row `all`. */
  cells(actor: Actor | null): Cells;
  /** Null for an actor who is left out. */
  order(rest: Rest, span: RestSpan): Order | null;
  /** The receipt's title. May throw a Refusal. */
  receiptTitle(plan: RestPlan<Rest>): Phrase;
}

type RestRow<Rest, Cells> = Cells & {
  name: string;
  path: string;
  rest: Partial<Rest>;
  /** In the row `all`: the fields in which the others differ, and which its `rest` lacks. */
  mixed?: Record<string, boolean>;
  lines?: string[];
};

interface RestView<Rest, Cells> extends RestWords {
  rowTemplate: string;
  /** Why the time cannot be passed. */
  problem: string | false;
  /** Only a GM moves the clock. */
  time: ({ unit: Unit; units: SelectOption[]; label: string; amount: number } & NumberRule) | false;
  everyone: RestRow<Rest, Cells> | undefined;
  rows: RestRow<Rest, Cells>[];
}

function stepsOf<Rest>(
  spec: RestWindow<Rest, unknown>,
  plan: RestPlan<Rest>,
  span: RestSpan | null,
): { actor: Actor; rest: Rest; order: Order | null }[] {
  return plan.rows.flatMap((rest, index) => {
    const actor = spec.actors[index];
    return actor ? { actor, rest, order: span && spec.order(rest, span) } : [];
  });
}

function inCommon<Rest extends object>(rows: Rest[]): Pick<RestRow<Rest, unknown>, "rest" | "mixed"> {
  const fields = Object.entries(rows[0] ?? {});
  const shared = fields.filter(([field, value]) => rows.every((row) => Reflect.get(row, field) === value));
  const rest = Object.fromEntries(shared) as Partial<Rest>;
  return { rest, mixed: Object.fromEntries(fields.map(([field]) => [field, !(field in rest)])) };
}

function restView<Rest extends object, Cells>(
  spec: RestWindow<Rest, Cells>,
  plan: RestPlan<Rest>,
): RestView<Rest, Cells> {
  // A Refusal here would leave the window on the last unit.
  const read = unlessRefused(() => spanOf(plan));
  const span = read instanceof Refusal ? null : read;
  const words = spec.words(plan);
  return {
    ...words,
    rowTemplate: spec.rowTemplate,
    problem: read instanceof Refusal && read.message,
    time: game.user.isGM && {
      unit: plan.unit,
      units: optionsOf(UNITS, unitLabel),
      label: unitLabel(plan.unit),
      amount: plan[plan.unit],
      ...AMOUNTS[plan.unit],
    },
    everyone: plan.all && { ...spec.cells(null), name: words.everyoneLabel ?? "", path: "all", ...inCommon(plan.rows) },
    rows: stepsOf(spec, plan, span).map(({ actor, rest, order }, index) => ({
      ...spec.cells(actor),
      name: nameOf(actor),
      path: `rows.${index}`,
      rest,
      lines: order ? previewOrder(actor, order).map(say) : [],
    })),
  };
}

export async function openRestWindow<Rest extends object, Cells>(
  spec: RestWindow<Rest, Cells>,
): Promise<ChatMessage | null> {
  await loadTemplate(spec.rowTemplate);
  return openPanel<RestPlan<Rest>, ChatMessage | null, RestView<Rest, Cells>>({
    ...spec,
    template: "table/tools/rest",
    context: (plan) => restView(spec, plan),
    changed(plan, name) {
      // A number that was typed stays when its unit is changed.
      const typed = UNITS.find((unit) => unit === name);
      if (typed) for (const unit of UNITS) plan[unit] = plan[typed];
      spec.changed?.(plan, name);
    },
    submit: {
      label: spec.title,
      icon: spec.icon,
      run(plan) {
        const span = spanOf(plan);
        const steps = stepsOf(spec, plan, span).flatMap(({ actor, order }) => (order ? { actor, order } : []));
        return applyChanges(steps, { title: spec.receiptTitle(plan), seconds: span.seconds });
      },
    },
  });
}
