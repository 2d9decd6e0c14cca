import { instances } from "../api/application.ts";
import { detachedKeys } from "../api/pop-out.ts";
import { canvas } from "../canvas/canvas.ts";
import { undoDrag } from "../canvas/moves.ts";
import { type Data, host, localize } from "../host.ts";
import { closeContextMenu } from "../ux/context-menu.ts";
import { Tour } from "./tours.ts";

interface Binding {
  key: string;
  modifiers?: string[];
}

interface Action {
  name: string;
  editable?: Binding[];
  uneditable?: Binding[];
  restricted?: boolean;
  onDown?: (context: Data) => unknown;
}

const actions = new Map<string, Action>();
let sealed = false;

export const keybindings = {
  actions,
  register(namespace: string, name: string, action: Action): void {
    if (sealed) throw new Error("You cannot register a keybinding after the init hook");
    actions.set(`${namespace}.${name}`, action);
  },
  get: (namespace: string, name: string): Binding[] => actions.get(`${namespace}.${name}`)?.editable ?? [],
};

function dismiss(): void {
  if (closeContextMenu()) return;
  if (Tour.activeTour) return Tour.activeTour.exit();
  const windows = [...instances.values()].filter((app) => app.hasFrame);
  for (const app of windows) void app.close({ closeKey: true });
  if (!windows.length) canvas.tokens?.releaseAll();
}

/** Only the focused element itself counts: a `data-keyboard-focus` further up does not. */
function hasFocus(element: HTMLElement | null): boolean {
  if (!element) return false;
  const { keyboardFocus } = element.dataset;
  if (keyboardFocus !== undefined) return keyboardFocus !== "false";
  return element.isContentEditable || element.matches("input, select, textarea, form button");
}

function cycleTokens(): void {
  const owned = canvas.tokens?.ownedTokens ?? [];
  const next = owned.findIndex((token) => token.controlled) + 1;
  owned[next % owned.length]?.control();
}

/** As in Foundry, no key (not even Escape) is acted on while a field or a form's button has the focus. */
function onKeyDown(event: KeyboardEvent): void {
  if (event.repeat || hasFocus((event.currentTarget as Window).document.activeElement as HTMLElement)) return;
  const modifiers = Object.entries({
    Alt: event.altKey,
    Control: event.ctrlKey || event.metaKey,
    Shift: event.shiftKey,
  }).flatMap(([name, down]) => (down ? name : []));
  const matches = (binding: Binding) =>
    binding.key === event.code && (binding.modifiers ?? []).toSorted().join() === modifiers.join();
  for (const action of actions.values()) {
    if (action.restricted && !host.game.user.isGM) continue;
    if (![...(action.editable ?? []), ...(action.uneditable ?? [])].some(matches)) continue;
    if (action.onDown?.({ event, key: event.code, modifiers, isShift: event.shiftKey })) return event.preventDefault();
  }
  const hovered = canvas.tokens?.hover;
  if (event.code === "Tab") {
    event.preventDefault();
    cycleTokens();
  } else if (event.code === "Space" && host.game.user.isGM) {
    event.preventDefault();
    host.game.paused = !host.game.paused;
  } else if (event.code === "Escape") dismiss();
  else if (event.code === "KeyZ" && modifiers.join() === "Control") undoDrag();
  else if (event.code === "KeyT") hovered?.setTarget(!hovered.isTargeted, { releaseOthers: !event.shiftKey });
  else if (event.code === "Delete" && host.game.user.isGM) {
    for (const token of canvas.tokens?.controlled ?? []) void token.document.delete();
  }
}

export function listenForKeys(): void {
  sealed = true;
  for (const { name } of actions.values()) localize(name);
  window.addEventListener("keydown", onKeyDown);
  window.addEventListener("click", closeContextMenu);
  detachedKeys.listener = onKeyDown;
}
