// Draws a card for this viewer, and answers its buttons.
import { renderTemplate } from "../../foundry/templates.ts";
import { isSecondClick, Refusal, restoreControl, runForUser, stepOnArrow, t, unlessUnderWay } from "../base/index.ts";
import { sendIntent } from "../engine/index.ts";
import { effectView, previewLines, takenBackView } from "./effect-view.ts";
import { applyIntent, undoIntent } from "./intents.ts";
import { canRead, cardNamed, effectsOf, openCard, type OpenCard } from "./model.ts";
import { keepNaming, nameIn } from "./naming-box.ts";
import { whyUnanswered } from "./waiting.ts";

/** Whether this viewer opened or closed a card's fold, by message id, so that a redraw keeps it. */
const folds = new Map<string, boolean>();
/** A redrawn card is a new element, so keyboard focus has to be handed on. */
let focused: { card: string; selector: string } | null = null;

async function act(id: string, action: string, target: HTMLElement, event: Event): Promise<void> {
  const row = target.closest<HTMLElement>("[data-slot]");
  if (row && (action === "apply" || action === "undo")) {
    const { slot = "", stamp = "", attempt } = row.dataset;
    const seen = { message: id, slot, attempt: Number(attempt) };
    if (action === "undo") await sendIntent(undoIntent, seen);
    else await sendIntent(applyIntent, { ...seen, stamp, name: nameIn(row) });
    return;
  }
  const { kind, card } = cardNamed(id);
  const run = kind.actions?.[action];
  if (!run) throw new Refusal("POOL.Refusal.Malformed");
  await run(card, target, event);
}

/** Undo after Apply and the reverse; otherwise the same control, which `data-box` tells from others like it. */
function successorOf(target: HTMLElement, attribute: string): string {
  if (target.dataset.box) return `[data-box="${CSS.escape(target.dataset.box)}"]`;
  const slot = target.closest<HTMLElement>("[data-slot]")?.dataset.slot;
  return slot === undefined
    ? `[${attribute}="${CSS.escape(target.getAttribute(attribute) ?? "")}"]`
    : `[data-slot="${CSS.escape(slot)}"] button`;
}

function dispatch(id: string, attribute: string, event: Event): void {
  const target = (event.target as HTMLElement).closest<HTMLElement>(`[${attribute}]`);
  if (!target) return;
  event.stopPropagation();
  if (isSecondClick(event) || target.ariaBusy) return;
  // A redraw replaces the control while its work goes on, so the work is known by what the control says.
  const key = `${id} ${target.outerHTML}${target.closest<HTMLElement>("[data-slot]")?.dataset.slot}`;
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
  if (!effect || !list) return;
  const lines = previewLines(effect, nameIn(row).trim());
  if (lines.join("") === list.textContent) return;
  list.replaceChildren(...lines.map((line) => Object.assign(document.createElement("li"), { textContent: line })));
}

function keepFold(fold: HTMLDetailsElement, id: string): void {
  fold.open = folds.get(id) ?? fold.open;
  fold.querySelector("summary")?.addEventListener("click", () => {
    folds.set(id, !fold.open);
    if (!fold.open) requestAnimationFrame(() => fold.scrollIntoView({ block: "nearest" }));
  });
}

function listenTo(element: HTMLElement, id: string): void {
  element.addEventListener("click", (event) => dispatch(id, "data-card-action", event));
  element.addEventListener("keydown", stepOnArrow);
  element.addEventListener("change", (event) => dispatch(id, "data-card-change", event));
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
    focused = null;
    const controls = choices.flatMap((one) => [...element.querySelectorAll<HTMLElement>(one)]);
    (controls.find((control) => control.checkVisibility()) ?? element).focus({ preventScroll: true });
  }, 50);
}

async function contentOf(open: OpenCard): Promise<string> {
  const { kind, card } = open;
  const body = await renderTemplate(kind.template, await kind.view(card));
  const effects = effectsOf(open).map((effect) => effectView(open, effect));
  const takenBack = kind.effects ? takenBackView(open) : [];
  return (
    body +
    (await renderTemplate("table/taken-back", { takenBack })) +
    (await renderTemplate("table/effects", { effects, unanswered: whyUnanswered(open) }))
  );
}

/** Fills the message that Foundry has drawn, whose header and privacy marks stay. */
export async function renderCard(message: ChatMessage, html: HTMLElement): Promise<void> {
  const open = openCard(message);
  const content = html.querySelector(".message-content");
  if (!open || !content) return;
  const element = Object.assign(document.createElement("div"), {
    className: `sp sp-card sp-${open.theme}`,
    tabIndex: -1,
  });
  content.replaceChildren(element);
  if (!canRead(message)) {
    element.classList.add("sp-hidden");
    element.textContent = t("POOL.Card.Hidden");
    return;
  }
  element.dataset.card = message.id ?? "";
  element.innerHTML = await contentOf(open);
  const fold = element.querySelector<HTMLDetailsElement>("details.sp-fold");
  if (fold) keepFold(fold, element.dataset.card);
  listenTo(element, element.dataset.card);
}
