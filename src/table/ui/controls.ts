import { readNumber } from "../base/index.ts";

export type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

const labelOf = (control: Control): string =>
  (control.ariaLabel ?? control.labels?.[0]?.textContent ?? "").replace(/\s+/g, " ").trim();

/**
 * A control's value as data. A number is `type="number"` or has `data-number`; it is whole unless `step="any"`, and
 * null when blank if it has `data-optional`. Anything else typed there is refused by the control's label.
 */
export function readControl(control: Control): unknown {
  if (control.type === "checkbox") return (control as HTMLInputElement).checked;
  if (control.type !== "number" && !control.hasAttribute("data-number")) return control.value;
  const isBlank = control.value.trim() === "" && !control.validity.badInput;
  if (isBlank && control.hasAttribute("data-optional")) return null;
  const [min, max] = [control.getAttribute("min"), control.getAttribute("max")];
  return readNumber(control.value, {
    label: labelOf(control),
    fractions: control.getAttribute("step") === "any",
    ...(min && { min: Number(min) }),
    ...(max && { max: Number(max) }),
  });
}

/** A checkbox with `data-member` stands for its `value` in a list of strings. */
export function nextValue(control: Control, current: unknown): unknown {
  if (!control.hasAttribute("data-member")) return readControl(control);
  const others = (Array.isArray(current) ? current : []).filter((one) => one !== control.value);
  return readControl(control) ? [...others, control.value] : others;
}
