// Keeps posted cards in step with the actors that they concern, and reads results out to screen readers.
import { redrawMessage } from "../../foundry/chat.ts";
import { listen } from "../../foundry/hooks.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";
import { allActors, isWorldNewer, revealEnemies } from "../base/index.ts";
import { mendCardsOf } from "./mend.ts";
import { canRead, openCard } from "./model.ts";
import { isSecret, receiptView } from "./receipts.ts";
import { refreshPreview } from "./render.ts";

/** Older cards refresh their preview when pointed at or focused. */
const WATCHED_PREVIEWS = 20;

function refreshLatestPreviews(): void {
  const rows = [...(ui.chat?.element?.querySelectorAll<HTMLElement>("[data-slot]:has(.sp-preview)") ?? [])];
  for (const row of rows.slice(-WATCHED_PREVIEWS)) refreshPreview(row);
}

function redrawDrawnCards(): void {
  for (const { dataset } of ui.chat?.element?.querySelectorAll<HTMLElement>("[data-card]") ?? []) {
    const message = game.messages.get(dataset.card ?? "");
    if (message) redrawMessage(message);
  }
}

function announce(region: HTMLElement, message: ChatMessage): void {
  const open = openCard(message);
  if (!open || !canRead(message)) return;
  const latest = open.model.receipts.at(-1);
  const lines = latest && !latest.undone && !isSecret(latest) ? [latest.name, ...receiptView(latest).lines] : [];
  region.textContent = [open.kind.summary(open.card), ...lines].join(". ");
}

export function watchCards(): void {
  const region = Object.assign(document.createElement("div"), { className: "sp-announcer", role: "status" });
  document.body.append(region);
  listen("createChatMessage", (message: ChatMessage) => announce(region, message));
  listen("updateChatMessage", (message: ChatMessage) => announce(region, message));

  let isRevealed = revealEnemies.get();
  listen(`${SYSTEM_ID}.rulesChanged`, () => {
    if (isRevealed !== revealEnemies.get() && !game.user.isGM) redrawDrawnCards();
    isRevealed = revealEnemies.get();
  });

  // Changes made while this client was loading, or while no GM was online.
  if (!isWorldNewer()) allActors().forEach(mendCardsOf);

  const refreshSoon = foundry.utils.debounce(refreshLatestPreviews, 100);
  listen("updateActor", (actor: Actor, changes: { system?: object }) => {
    refreshSoon();
    if (changes.system && "ledger" in changes.system) mendCardsOf(actor);
  });
}
