// Draws a card for this viewer, and answers its buttons.
import { reportingFailure } from "../../foundry/failure.ts";
import { listenFirst } from "../../foundry/hooks.ts";
import { loadTemplate, renderTemplate } from "../../foundry/templates.ts";
import {
  isSecondClick,
  Refusal,
  restoreControl,
  runForUser,
  say,
  stepOnArrow,
  t,
  unlessUnderWay,
} from "../base/index.ts";
import { sendIntent } from "../engine/index.ts";
import type { SeenHit } from "./all-hits.ts";
import { effectsView, previewLines, takenBackView } from "./effect-view.ts";
import { applyIntent, undoIntent } from "./intents.ts";
import { rollingHere } from "./landing.ts";
import { canRead, cardNamed, effectsOf, openCard, type OpenCard } from "./model.ts";
import { keepNaming, nameIn } from "./naming-box.ts";
import { usesOn } from "./uses.ts";
import { whyUnanswered } from "./waiting.ts";

/** Whether this viewer opened or closed a card's fold, by message id and line, so that a redraw keeps it. */
const folds = new Map<string, boolean>();
/** A redrawn card is a new element, so keyboard focus has to be handed on. */
let focused: { card: string; selector: string } | null = null;
/** What each card last showed, which it goes on showing while the 3D dice of an edit roll. */
const lastShown = new WeakMap<ChatMessage, string>();
/** Finished cards, oldest first, whose messages Foundry is still drawing. */
const unplaced = new WeakMap<ChatMessage, HTMLElement[]>();
let isListening = false;

/** A new card needs no such care, since the module that throws its dice hides it whole. */
const isHeldBack = ({ card, model }: OpenCard): boolean => model.revision > 0 && rollingHere.has(card.message);

function seenIn(row: HTMLElement): SeenHit {
  const { slot = "", stamp = "", attempt } = row.dataset;
  return { slot, stamp, attempt: Number(attempt), name: nameIn(row) };
}

/** The hits in a card's lines that show this user such a button. */
function hitsBeside(target: HTMLElement, action: "apply" | "undo"): SeenHit[] {
  const selector = `.sp-line [data-slot]:not(.sp-minor):has([data-card-action=${action}])`;
  return [...(target.closest("[data-card]")?.querySelectorAll<HTMLElement>(selector) ?? [])].map(seenIn);
}

async function act(id: string, action: string, target: HTMLElement, event: Event): Promise<unknown> {
  const row = target.closest<HTMLElement>("[data-slot]");
  if (row && action === "apply") return sendIntent(applyIntent, { message: id, ...seenIn(row) });
  if (row && action === "undo") return sendIntent(undoIntent, { message: id, ...seenIn(row) });
  if (action === "applyHits" || action === "undoHits") {
    const hits = hitsBeside(target, action === "applyHits" ? "apply" : "undo");
    const { applyHitsIntent, undoHitsIntent } = await import("./all-hits.ts");
    return sendIntent(action === "applyHits" ? applyHitsIntent : undoHitsIntent, { message: id, hits });
  }
  if (action === "undoUse") return (await import("./undo.ts")).undoCard(id);
  const transfer = target.closest<HTMLElement>("[data-transfer]")?.dataset.transfer;
  if (transfer) return (await import("./transfer-intents.ts")).pressOnTransfer(id, transfer, action);
  const { kind, card } = cardNamed(id);
  const run = (kind.actions ?? (await kind.loadActions?.()))?.[action];
  if (!run) throw new Refusal("POOL.Refusal.Malformed");
  return run(card, target, event);
}

const lineOf = (control: HTMLElement): string | undefined => control.closest<HTMLElement>("[data-line]")?.dataset.line;

/** Undo after Apply and the reverse; otherwise the same control, which `data-box` tells from others like it. */
function successorOf(target: HTMLElement, attribute: string): string {
  const slot = target.closest<HTMLElement>("[data-slot]")?.dataset.slot;
  if (slot !== undefined) return `[data-slot="${CSS.escape(slot)}"] button`;
  const name = target.dataset.box ? "data-box" : attribute;
  const control = `[${name}="${CSS.escape(target.getAttribute(name) ?? "")}"]`;
  const line = lineOf(target);
  return line === undefined ? control : `[data-line="${line}"] ${control}`;
}

/** While 3D dice roll, a card shows the controls that it had before. */
function isOutOfDate(id: string, action: string): boolean {
  const open = openCard(game.messages.get(id));
  return open !== null && isHeldBack(open) && !open.kind.whileRolling?.includes(action);
}

function dispatch(id: string, attribute: string, event: Event): void {
  const target = (event.target as HTMLElement).closest<HTMLElement>(`[data-card] [${attribute}]`);
  if (!target) return;
  event.stopPropagation();
  if (isSecondClick(event) || target.ariaBusy) return;
  if (isOutOfDate(id, target.getAttribute(attribute) ?? "")) return restoreControl(target);
  // A redraw replaces the control while its work goes on, so the work is known by what the control says.
  const key = `${id} ${target.outerHTML}${target.closest<HTMLElement>("[data-slot]")?.dataset.slot} ${lineOf(target)}`;
  const isByKeyboard = event.type === "change" || (event as MouseEvent).detail === 0;
  void unlessUnderWay(key, async () => {
    target.ariaBusy = "true";
    if (isByKeyboard) focused = { card: id, selector: successorOf(target, attribute) };
    const isDone = await runForUser(() =>
      act(id, target.getAttribute(attribute) ?? "", target, event).then(() => true),
    );
    if (!isDone) restoreControl(target);
    target.ariaBusy = null;
  });
}

/** Works a waiting effect's preview out again, since its actor may have changed. */
export function refreshPreview(row: HTMLElement): void {
  const open = openCard(game.messages.get(row.closest<HTMLElement>("[data-card]")?.dataset.card ?? ""));
  const effect = open && effectsOf(open).find(({ slot }) => slot === row.dataset.slot);
  const list = row.querySelector(".sp-preview");
  if (!effect || !list || isHeldBack(open)) return;
  const preview = previewLines(effect, nameIn(row).trim());
  const lines = preview.map(say);
  if (lines.join("") === list.textContent) return;
  row.querySelector(".sp-brief")?.replaceChildren(open.kind.brief?.(preview) ?? "");
  list.replaceChildren(...lines.map((line) => Object.assign(document.createElement("li"), { textContent: line })));
}

function keepFold(fold: HTMLDetailsElement, id: string): void {
  fold.open = folds.get(id) ?? fold.open;
  fold.querySelector("summary")?.addEventListener("click", () => {
    folds.set(id, !fold.open);
    if (!fold.open) requestAnimationFrame(() => fold.scrollIntoView({ block: "nearest" }));
  });
}

function listenTo(element: HTMLElement, html: HTMLElement, id: string): void {
  // The message listens too, for when a module writes the card's HTML anew.
  for (const root of [element, html]) {
    root.addEventListener("click", (event) => dispatch(id, "data-card-action", event));
    root.addEventListener("change", (event) => dispatch(id, "data-card-change", event));
  }
  element.addEventListener("keydown", stepOnArrow);
  for (const row of element.querySelectorAll<HTMLElement>("[data-slot]")) {
    for (const type of ["pointerenter", "focusin", "input"]) row.addEventListener(type, () => refreshPreview(row));
    keepNaming(row);
    if (nameIn(row)) refreshPreview(row);
  }
  if (focused?.card !== id) return;
  const choices = [focused.selector, "[data-card-action=apply]", "button:not(:disabled), summary"];
  setTimeout(() => {
    const { activeElement, body } = element.ownerDocument;
    if (!element.isConnected || activeElement !== body) return;
    // It is drawn once more when its dice land.
    if (!element.ariaBusy) focused = null;
    const controls = choices.flatMap((one) => [...element.querySelectorAll<HTMLElement>(one)]);
    (controls.find((control) => control.checkVisibility()) ?? element).focus({ preventScroll: true });
  }, 50);
}

async function contentOf(open: OpenCard): Promise<string> {
  const { kind, card } = open;
  const [view] = await Promise.all([kind.view(card), loadTemplate(kind.template)]);
  const context = { ...view, ...effectsView(open), unanswered: whyUnanswered(open) };
  const isUse = usesOn(card.message) !== null;
  // One button for many at a time: the hits go back first, and then what the use itself came to.
  const canUndoUse = isUse && !context.canUndoAll && (await import("./undo-use.ts")).canUndoUse(open);
  const takenBack = kind.effects || isUse ? takenBackView(open) : [];
  const transfers =
    open.model.transfers.length > 0 && (await (await import("./transfers-view.ts")).drawTransfers(open));
  return (
    (await renderTemplate(kind.template, context)) +
    (await renderTemplate("table/effects", { ...context, takenBack, transfers, canUndoUse }))
  );
}

async function drawCard(open: OpenCard): Promise<HTMLElement> {
  const { message } = open.card;
  const element = Object.assign(document.createElement("div"), {
    className: `sp sp-card sp-${open.theme}`,
    tabIndex: -1,
  });
  if (!canRead(message)) {
    element.classList.add("sp-hidden");
    element.textContent = t("POOL.Card.Hidden");
    return element;
  }
  element.dataset.card = message.id ?? "";
  const content = await contentOf(open);
  if (!isHeldBack(open)) lastShown.set(message, content);
  element.innerHTML = lastShown.get(message) ?? "";
  if (isHeldBack(open)) {
    element.ariaBusy = "true";
    element.append(
      Object.assign(document.createElement("p"), { className: "sp-hint", textContent: t("POOL.Card.Rolling") }),
    );
  }
  return element;
}

function place(element: HTMLElement, html: HTMLElement): void {
  html.querySelector(".message-content")?.replaceChildren(element);
  const id = element.dataset.card;
  if (id === undefined) return;
  for (const fold of element.querySelectorAll<HTMLDetailsElement>("details.sp-fold")) {
    keepFold(fold, `${id} ${lineOf(fold)}`);
  }
  listenTo(element, html, id);
}

function placeNext(message: ChatMessage, html: HTMLElement): void {
  const element = unplaced.get(message)?.shift();
  if (element) place(element, html);
}

/**
 * Fills the message that Foundry draws, whose header and privacy marks stay. The card is finished beforehand, and goes
 * in as Foundry's hook begins. So modules find it there, and nothing is left to load once one has hidden the message.
 */
export async function renderCard(message: ChatMessage, drawMessage: () => Promise<HTMLElement>): Promise<HTMLElement> {
  const open = openCard(message);
  if (!open) return drawMessage();
  if (!isListening) listenFirst("renderChatMessageHTML", placeNext);
  isListening = true;
  const queue = unplaced.get(message) ?? [];
  unplaced.set(message, queue);
  // If the card cannot be drawn, Foundry's own message still holds its summary.
  const element = await reportingFailure(() => drawCard(open)).catch(console.error);
  if (!element) return drawMessage();
  queue.push(element);
  try {
    const html = await drawMessage();
    // A module that draws messages in its own way may not raise the hook.
    if (!html.querySelector(".sp-card")) placeNext(message, html);
    return html;
  } catch (error) {
    queue.shift();
    throw error;
  }
}
