import { type NumberRule, readEntry, readNumber } from "../base/index.ts";

export type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

const labelOf = (control: Control): string =>
  (control.ariaLabel ?? control.labels?.[0]?.textContent ?? "").replace(/\s+/g, " ").trim();

function ruleOf(control: Control): NumberRule {
  const [min, max] = [control.getAttribute("min"), control.getAttribute("max")];
  return {
    label: labelOf(control),
    fractions: control.getAttribute("step") === "any",
    ...(min && { min: Number(min) }),
    ...(max && { max: Number(max) }),
  };
}

/**
 * A control's value as data. A number has `data-number`; it is whole unless `step="any"`, and null when blank if it has
 * `data-optional`. Anything else typed there is refused by the control's label.
 */
export function readControl(control: Control): unknown {
  if (control.type === "checkbox") return (control as HTMLInputElement).checked;
  if (!control.hasAttribute("data-number")) return control.value;
  if (control.value.trim() === "" && control.hasAttribute("data-optional")) return null;
  return readNumber(control.value, ruleOf(control));
}

/** Makes the next value from the one that is stored when its turn to save comes. */
export type ControlEdit = (stored: unknown) => unknown;

function amountEdit(box: HTMLInputElement): ControlEdit {
  const rule = ruleOf(box);
  const shown = Number(box.defaultValue);
  const { amount, isChange } = readEntry(box, { ...rule, min: -Infinity, max: Infinity });
  // A derived value is not stored.
  return (stored) => readNumber(isChange ? (typeof stored === "number" ? stored : shown) + amount : amount, rule);
}

/** Reads a control now, since a redraw may refill it. A checkbox with `data-member` is its `value` in a list. */
export function readEdit(control: Control): ControlEdit {
  if (control.hasAttribute("data-holds-amount")) return amountEdit(control as HTMLInputElement);
  const value = readControl(control);
  if (!control.hasAttribute("data-member")) return () => value;
  const member = control.value;
  return (stored) => {
    const others = (Array.isArray(stored) ? stored : []).filter((one) => one !== member);
    return value ? [...others, member] : others;
  };
}
