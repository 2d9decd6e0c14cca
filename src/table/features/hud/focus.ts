// Foundry draws its HUD anew when the token changes, and our panel with it, which would lose the keyboard's place.

/** A selector for the control that the keyboard was last on, or blank once the pointer has been used. */
let last = "";

export function forgetFocus(): void {
  last = "";
}

export function noteFocus({ target }: FocusEvent): void {
  const control = target as HTMLElement;
  if (!control.matches(":focus-visible")) return;
  last = ["data-hud", "data-id", "data-entry"]
    .filter((name) => control.hasAttribute(name))
    .map((name) => `[${name}="${CSS.escape(control.getAttribute(name) ?? "")}"]`)
    .join("");
  window.addEventListener("pointerdown", forgetFocus, { capture: true, once: true });
}

/** The title stands in for a control that is no longer on offer. */
export function restoreFocus(panel: HTMLElement): void {
  const isLost = document.activeElement === document.body || panel.querySelector(":focus:disabled") !== null;
  if (!last || !isLost) return;
  const control = panel.querySelector<HTMLElement>(`${last}:enabled`) ?? panel.querySelector("button");
  control?.focus({ preventScroll: true });
}
