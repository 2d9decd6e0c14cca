// Keeps posted cards in step with the actors that they concern, and reads results out to screen readers.
import { hasDiceSoNice, redrawMessage } from "../../foundry/chat.ts";
import { changesOwnership } from "../../foundry/documents.ts";
import { listen } from "../../foundry/hooks.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";
import { allActors, isWorldHeld, revealEnemies } from "../base/index.ts";
import { asWriter, isLedgerWrite, onTakeover } from "../engine/index.ts";
import { rollingHere } from "./landing.ts";
import { mendCardsOf } from "./mend.ts";
import { canRead, openCard } from "./model.ts";
import { isShown, receiptView } from "./receipts.ts";
import { refreshPreview } from "./render.ts";

/** Older cards refresh their preview when pointed at or focused. */
const WATCHED_PREVIEWS = 20;

function refreshLatestPreviews(): void {
  const rows = [...(ui.chat?.element?.querySelectorAll<HTMLElement>("[data-slot]:has(.sp-preview)") ?? [])];
  for (const row of rows.slice(-WATCHED_PREVIEWS)) refreshPreview(row);
}

export function redrawDrawnCards(isStale: (message: ChatMessage) => boolean = () => true): void {
  for (const { dataset } of ui.chat?.element?.querySelectorAll<HTMLElement>("[data-card]") ?? []) {
    const message = game.messages.get(dataset.card ?? "");
    if (message && isStale(message)) redrawMessage(message);
  }
}

/** A card's buttons depend on who owns its actors, and on their being there. */
function watchActorsOfCards(): void {
  const changed = new Set<string>();
  const redrawSoon = foundry.utils.debounce(() => {
    const ids = [...changed];
    changed.clear();
    redrawDrawnCards((message) => {
      // A card holds UUIDs, and that of a token's own actor has the ids of its scene, token and original.
      const stored = JSON.stringify(message.system);
      return ids.some((id) => stored.includes(id));
    });
  }, 20);
  const note = ({ id }: { id: string | null }): void => {
    if (id) changed.add(id);
    redrawSoon();
  };
  for (const hook of ["deleteActor", "deleteToken", "deleteScene"]) listen(hook, note);
  listen("updateActor", (actor: Actor, changes: object) => changesOwnership(changes) && note(actor));
}

async function announce(region: HTMLElement, message: ChatMessage): Promise<void> {
  if (hasDiceSoNice()) {
    // A later listener of this same hook throws the dice.
    await Promise.resolve();
    await rollingHere.landed(message);
  }
  const open = openCard(message);
  if (!open || !canRead(message)) return;
  const latest = open.model.receipts.at(-1);
  const said = latest && !latest.undone && isShown(latest) ? receiptView(latest) : null;
  const lines = said ? [said.name, ...said.lines] : [];
  region.textContent = [open.kind.summary(open.card), ...lines].join(". ");
}

export function watchCards(): void {
  const region = Object.assign(document.createElement("div"), { className: "sp-announcer", role: "status" });
  document.body.append(region);
  listen("createChatMessage", (message: ChatMessage) => announce(region, message));
  listen("updateChatMessage", (message: ChatMessage) => announce(region, message));

  if (hasDiceSoNice()) import("./dice-so-nice.ts").then(({ followDice }) => followDice()).catch(console.warn);

  watchActorsOfCards();

  let isRevealed = revealEnemies.get();
  listen(`${SYSTEM_ID}.rulesChanged`, () => {
    if (isRevealed !== revealEnemies.get() && !game.user.isGM) redrawDrawnCards();
    isRevealed = revealEnemies.get();
  });

  // Changes made while this client was loading, or while no GM was online.
  const mendAll = (): void => (isWorldHeld() ? undefined : allActors().forEach(mendCardsOf));
  const finishInterrupted = async (): Promise<void> => (await import("./finish.ts")).finishInterrupted();
  const actOnWaitingCards = async (): Promise<void> => (await import("./run-intents.ts")).actOnWaitingCards();
  const finish = (): Promise<void> | undefined => (isWorldHeld() ? undefined : asWriter(finishInterrupted));
  mendAll();
  onTakeover(finish);
  onTakeover(() => isWorldHeld() || asWriter(actOnWaitingCards));
  onTakeover(mendAll);
  listen("updateWorldTime", finish);

  const refreshSoon = foundry.utils.debounce(refreshLatestPreviews, 100);
  listen("updateActor", (actor: Actor, changes: object) => {
    refreshSoon();
    if (isLedgerWrite(changes)) mendCardsOf(actor);
  });
}
