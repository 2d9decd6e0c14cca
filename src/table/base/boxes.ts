// What a control does alike in a window, on a card and in the HUD.
import { clamp } from "../../math/numbers.ts";
import { changeIn, parseNumber, withoutEquals } from "../../math/typed-numbers.ts";
import { MAX_AMOUNT } from "./input.ts";

/** Puts back what the control held when it was drawn. */
export function restoreControl(control: HTMLElement): void {
  if (control.matches("input")) {
    const input = control as HTMLInputElement;
    input.value = input.defaultValue;
    input.checked = input.defaultChecked;
  }
  for (const option of control.querySelectorAll("option")) option.selected = option.defaultSelected;
}

const ARROW_STEPS: Readonly<Record<string, number>> = { ArrowUp: 1, ArrowDown: -1 };

/** Number boxes are text boxes, since the browser's own kind drops what it does not expect. They still step like it. */
export function stepOnArrow(event: KeyboardEvent): void {
  const box = event.target as HTMLInputElement;
  const step = ARROW_STEPS[event.key];
  if (!step || !box.matches("input[type=text][data-number]")) return;
  event.preventDefault();
  const holdsAmount = box.hasAttribute("data-holds-amount");
  const isEdited = box.value !== box.defaultValue;
  if (holdsAmount && isEdited && changeIn(box.value, box.defaultValue) !== null) return;
  const from = parseNumber(withoutEquals(box.value) || "0");
  if (from === null) return;
  const stepped = clamp(from + step, Number(box.min || -MAX_AMOUNT), Number(box.max || MAX_AMOUNT));
  // Rounded, since 1.1 − 1 is not quite 0.1.
  const to = Number(stepped.toFixed(6));
  box.value = holdsAmount && to < 0 ? `=${to}` : `${to}`;
  for (const type of ["input", "change"]) box.dispatchEvent(new Event(type, { bubbles: true }));
}
