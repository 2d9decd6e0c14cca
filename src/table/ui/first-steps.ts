// The few steps that lead a player into a blank sheet.
import { SYSTEM_ID } from "../../foundry/system.ts";
import { loadBundle } from "../../foundry/templates.ts";
import { saveField } from "./save-field.ts";
import type { FirstStep, Sheet, SheetView } from "./sheet-view.ts";

type Subject = Actor | Item;
type LedSheet = Sheet<Subject> & { view: SheetView<Subject> };

const HIDDEN = `flags.${SYSTEM_ID}.hidesFirstSteps`;
const GLOW_MILLISECONDS = 1600;

export async function stepsLeft({ document, view }: LedSheet): Promise<FirstStep[]> {
  if (foundry.utils.getProperty(document, HIDDEN)) return [];
  const [steps = []] = await Promise.all([view.firstSteps?.list(document), loadBundle("table/steps")]);
  return steps.filter(({ isDone }) => !isDone);
}

export const hideSteps = (document: Subject): Promise<void> => saveField(document, HIDDEN, () => true);

/** Puts the focus on a step's control. Where that opens the library, it is pressed too. */
export async function goToStep(sheet: LedSheet, id: string | undefined): Promise<void> {
  const step = (await stepsLeft(sheet)).find((one) => one.id === id);
  if (!step) return;
  await sheet.editAt?.(step.tab);
  const control = sheet.element.querySelector<HTMLInputElement>(step.control);
  if (!control) return;
  control.focus();
  if (control.localName === "input") control.select();
  // After a click the browser draws no ring round a focused button, so its whole section glows.
  const outline = ["2px solid var(--sp-accent)", "2px solid transparent"];
  control.closest(".sp-section")?.animate({ outline }, { duration: GLOW_MILLISECONDS, easing: "ease-in" });
  if (control.dataset.action === "browse") control.click();
}
