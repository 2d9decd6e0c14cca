import morphdom from "morphdom";
import { stepOnArrow } from "../base/index.ts";

type Control = HTMLInputElement | HTMLTextAreaElement;

const TYPED_IN = "textarea, input:not([type=checkbox], [type=radio])";

/** Text that the user has typed and not yet committed. */
function isBeingTyped(element: HTMLElement, next: HTMLElement): boolean {
  const control = element as Control;
  const isSameControl = element.matches(TYPED_IN) && control.name === (next as Control).name;
  if (!isSameControl) return false;
  return element.hasAttribute("aria-invalid") || (element.matches(":focus") && element.hasAttribute("data-typing"));
}

/** Foundry's editor builds its own insides, so it is kept whole or replaced whole. */
function syncEditor(wrapper: HTMLElement, next: HTMLElement): void {
  const editor = wrapper.querySelector("prose-mirror");
  const isOpen = editor !== null && (Reflect.get(editor, "open") === true || editor.matches(":focus-within"));
  const isSameField = wrapper.dataset.editor === next.dataset.editor;
  if (isSameField && (isOpen || wrapper.dataset.stamp === next.dataset.stamp)) return;
  for (const name of ["editor", "stamp"]) wrapper.dataset[name] = next.dataset[name];
  wrapper.replaceChildren(...next.childNodes);
}

function prepare(element: HTMLElement, next: HTMLElement): boolean {
  if (element.hasAttribute("data-editor") && next.hasAttribute("data-editor")) {
    syncEditor(element, next);
    return false;
  }
  if (element.tagName === "DETAILS")
    next.toggleAttribute("open", element.hasAttribute("open") || next.hasAttribute("data-keep-open"));
  // Its text is its own, and no part of what is drawn.
  if (element.hasAttribute("data-uncontrolled")) (next as Control).value = (element as Control).value;
  return !isBeingTyped(element, next);
}

/**
 * Updates a window's parts in place, so that focus, scroll, half-typed text and a click in progress survive a redraw.
 * False when a part is not on the page yet.
 */
export function morphParts(parts: Record<string, HTMLElement>, content: HTMLElement): boolean {
  const pairs = Object.entries(parts).map(([id, next]) => ({
    next,
    element: content.querySelector(`[data-application-part="${id}"]`),
  }));
  if (pairs.some(({ element }) => !element)) return false;
  for (const { element, next } of pairs) if (element) morphdom(element, next, { onBeforeElUpdated: prepare });
  return true;
}

/** What every window of ours needs, once: it notes typing, and lets the keyboard step numbers. */
export function watchWindow(window: HTMLElement): void {
  window.addEventListener("input", ({ target }) => (target as HTMLElement).toggleAttribute("data-typing", true), true);
  for (const type of ["change", "focusout"]) {
    window.addEventListener(type, ({ target }) => (target as HTMLElement).removeAttribute("data-typing"), true);
  }
  window.addEventListener("keydown", stepOnArrow);
}

/** The same for a fragment of ours inside one of Foundry's own windows. */
export function morphElement(element: HTMLElement, next: string | HTMLElement): void {
  morphdom(element, typeof next === "string" ? next.trim() : next, { onBeforeElUpdated: prepare });
}
