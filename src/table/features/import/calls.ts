// `api.importText` and `api.exportText`.
import { Refusal, t } from "../../base/index.ts";
import type { ImportResult } from "./result.ts";
import { loadLayouts } from "./catalogue.ts";
import { exportRows } from "./export.ts";
import type { Finding } from "./row.ts";
import { planText } from "./world.ts";
import { writeSteps } from "./write.ts";

const sentenceOf = ({ column, message }: Finding): string =>
  column ? t("POOL.Import.InColumn", { column, message }) : message;

const byLine = (findings: readonly Finding[]): ImportResult["problems"] =>
  [...Map.groupBy(findings, ({ line }) => line)].map(([line, all]) => ({
    line,
    message: all.map(sentenceOf).join(" "),
  }));

let latest: Promise<unknown> = Promise.resolve();

/** One at a time, so that a second paste finds what the first has made. */
export function afterOtherImports<T>(work: () => Promise<T>): Promise<T> {
  const result = latest.then(work);
  latest = result.catch(() => {});
  return result;
}

export function importText(text: unknown, type: string | undefined): Promise<ImportResult> {
  return afterOtherImports(async () => {
    if (typeof text !== "string") throw new Refusal("POOL.Import.Refusal.Empty");
    const { plan } = planText(text, await loadLayouts(), { type });
    const { created, updated } = await writeSteps(plan.steps);
    const notes = [...plan.skipped, ...plan.steps.flatMap((step) => step.notes)];
    return { created, updated, problems: byLine(plan.problems), notes: byLine(notes) };
  });
}

export async function exportText(given: unknown): Promise<string> {
  const all =
    typeof given === "object" && given !== null && Symbol.iterator in given
      ? [...(given as Iterable<unknown>)]
      : [given];
  const documents = all.filter((one) => one instanceof Actor || one instanceof Item);
  if (documents.length < all.length) throw new Refusal("POOL.Import.Refusal.NotDocuments");
  return exportRows(documents, await loadLayouts());
}
