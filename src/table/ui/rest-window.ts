// The window in which actors rest: the hours, a row for each actor with what they would regain, and one receipt.
import { loadTemplate } from "../../foundry/templates.ts";
import { secondsIn } from "../../math/numbers.ts";
import { MAX_AMOUNT, nameOf, type Phrase, say } from "../base/index.ts";
import { applyChanges } from "../cards/index.ts";
import { type Order, previewOrder } from "../engine/index.ts";
import { openPanel, type PanelSpec } from "./panel.ts";

/** `Rest` is how one actor spends the time. */
export interface RestPlan<Rest> {
  hours: number;
  rows: Rest[];
  /** What was last entered in a first row, which sets all the others and shows what they have in common. */
  all?: Partial<Rest>;
}

/** Translated. */
export interface RestWords {
  /** Without it, the hours are not offered. */
  hoursLabel: string | false;
  /** Buttons beside the hours, each with the name of its action. */
  shortcuts?: { id: string; icon: string; label: string }[];
  /** Every heading, from the name to the result. A tip is a language key. */
  columns: { label: string; tip?: string }[];
  /** The name of the row `all`. */
  everyoneLabel?: string;
  noChange: string;
  hint: string;
}

type Passed = "id" | "title" | "theme" | "width" | "state" | "changed" | "actions" | "redrawOn";

export interface RestWindow<Rest, Cells> extends Pick<PanelSpec<RestPlan<Rest>, unknown>, Passed> {
  icon: string;
  /** One for each of `state.rows`. */
  actors: readonly Actor[];
  words(): RestWords;
  /** A row's cells, all but the result. It gets a `RestRow`. */
  rowTemplate: string;
  /** The actor is null in the row `all`. */
  cells(actor: Actor | null): Cells;
  /** Null for an actor who is left out. */
  order(rest: Rest, seconds: number): Order | null;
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
  maxHours: number;
  everyone: RestRow<Rest, Cells> | undefined;
  rows: RestRow<Rest, Cells>[];
}

function stepsOf<Rest>(
  spec: RestWindow<Rest, unknown>,
  { hours, rows }: RestPlan<Rest>,
): { actor: Actor; rest: Rest; order: Order | null }[] {
  return rows.flatMap((rest, index) => {
    const actor = spec.actors[index];
    return actor ? { actor, rest, order: spec.order(rest, secondsIn(hours)) } : [];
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
  const words = spec.words();
  return {
    ...words,
    rowTemplate: spec.rowTemplate,
    maxHours: MAX_AMOUNT,
    everyone: plan.all && { ...spec.cells(null), name: words.everyoneLabel ?? "", path: "all", ...inCommon(plan.rows) },
    rows: stepsOf(spec, plan).map(({ actor, rest, order }, index) => ({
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
    submit: {
      label: spec.title,
      icon: spec.icon,
      run(plan) {
        const steps = stepsOf(spec, plan).flatMap(({ actor, order }) => (order ? { actor, order } : []));
        return applyChanges(steps, { title: spec.receiptTitle(plan), seconds: secondsIn(plan.hours) });
      },
    },
  });
}
