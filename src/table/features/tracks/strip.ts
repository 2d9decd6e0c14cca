// The tracks that this user may know of, at the top of the screen for as long as there are any.
import { renderTemplate } from "../../../foundry/templates.ts";
import { isSecondClick, runForUser, signed, t } from "../../base/index.ts";
import { sendIntent } from "../../engine/index.ts";
import { morphElement } from "../../ui/index.ts";
import { revealTrackIntent, stepTrackIntent, undoStepIntent } from "./intents.ts";
import { lastStepOf, rolledOf, shownValueOf, type Track, valueOf } from "./track.ts";
import { askTrack } from "./window.ts";

/** What fills the tracks. */
export interface Filler {
  /** Those that this user may know of, as their cards have them now. */
  tracks(): Track[];
  /** Asks for the roll that last filled this track again, or for a first one. */
  askRound(track: Track): Promise<unknown>;
  canRepeat(track: Track): boolean;
}

interface TrackView {
  id: string;
  name: string;
  /** `unseen` is filled by rolls that are kept from the players. */
  cells: ("filled" | "unseen" | "empty")[];
  reading: string;
  isFull: boolean;
  gm: false | { secret: string; undo: string; step: string | undefined; ask: string };
}

const STRIP_ID = "sp-tracks";

function gmView(track: Track, filler: Filler): TrackView["gm"] {
  const { name } = track;
  const shown = shownValueOf(track);
  const step = lastStepOf(track);
  const behind = shown === valueOf(track) ? "" : t("POOL.Track.PlayersSee", { value: shown });
  return {
    secret: track.isSecret ? t("POOL.Track.Secret") : behind,
    step: step?.id,
    undo: step ? t("POOL.Track.UndoStep", { name, step: signed(step.amount) }) : t("POOL.Card.Undo"),
    ask: t(filler.canRepeat(track) ? "POOL.Track.NextRound" : "POOL.Track.FirstRound", { name }),
  };
}

function trackView(track: Track, filler: Filler): TrackView {
  const { id, name, size } = track;
  const shown = shownValueOf(track);
  const value = game.user.isGM ? valueOf(track) : shown;
  const cell = (at: number): TrackView["cells"][number] => {
    if (at >= value) return "empty";
    return at < shown && !track.isSecret ? "filled" : "unseen";
  };
  return {
    id,
    name,
    cells: Array.from({ length: size }, (_, at) => cell(at)),
    reading: t(value >= size ? "POOL.Track.Full" : "POOL.Track.Reading", { value, size }),
    isFull: value >= size,
    gm: game.user.isGM && gmView(track, filler),
  };
}

function act(filler: Filler, button: HTMLElement, event: MouseEvent): unknown {
  const { trackAction: action, step = "", by } = button.dataset;
  const track = filler.tracks().find(({ id }) => id === button.closest<HTMLElement>("[data-track]")?.dataset.track);
  if (!track) return;
  const { id, rounds } = track;
  // Two quick clicks on + are two steps.
  if (action === "step") return sendIntent(stepTrackIntent, { id, by: Number(by), rolled: rolledOf(track) });
  if (isSecondClick(event)) return;
  if (action === "undo") return sendIntent(undoStepIntent, { id, step });
  if (action === "reveal") return sendIntent(revealTrackIntent, { id, rounds });
  return action === "ask" ? filler.askRound(track) : askTrack(id);
}

function addStrip(html: string, filler: Filler): void {
  document.body.insertAdjacentHTML("beforeend", html);
  document.getElementById(STRIP_ID)?.addEventListener("click", (event) => {
    const button = (event.target as HTMLElement).closest<HTMLElement>("[data-track-action]");
    if (button) void runForUser(() => act(filler, button, event));
  });
}

let latestDrawing = 0;

export async function drawStrip(filler: Filler): Promise<void> {
  const drawing = ++latestDrawing;
  const tracks = filler.tracks().map((track) => trackView(track, filler));
  const html = tracks.length > 0 ? await renderTemplate("table/requests/track-strip", { id: STRIP_ID, tracks }) : "";
  if (drawing !== latestDrawing) return;
  const strip = document.getElementById(STRIP_ID);
  if (!html) strip?.remove();
  else if (strip) morphElement(strip, html);
  else addStrip(html, filler);
}
