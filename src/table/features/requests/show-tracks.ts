// Keeps the strip of tracks, and what cards say of them, up to date on this client.
import { reportingFailure } from "../../../foundry/failure.ts";
import { listen } from "../../../foundry/hooks.ts";
import { partyOf, playedGames, runForUser } from "../../base/index.ts";
import { rollingHere } from "../../cards/index.ts";
import { knownTracks } from "../tracks/store.ts";
import { drawStrip, type Filler } from "../tracks/strip.ts";
import type { Track } from "../tracks/track.ts";
import { linkedCards, linkedRequest, withCards } from "./fillings.ts";
import { askNextRound } from "./rounds.ts";
import { redrawStaleCards } from "./stale.ts";

const lastCardOf = ({ id }: Track): ChatMessage | undefined =>
  linkedCards().findLast((message) => linkedRequest(message)?.track?.id === id);

async function askFirstRound({ id }: Track): Promise<unknown> {
  const played = playedGames();
  const { id: gameId = "" } = played.find((one) => partyOf(one.id).length > 0) ?? played[0] ?? {};
  return (await import("./window.ts")).openRequestWindow({ game: gameId, track: id });
}

const filler: Filler = {
  tracks() {
    const cards = linkedCards();
    return knownTracks().map((track) => withCards(track, cards));
  },
  canRepeat: (track) => lastCardOf(track) !== undefined,
  askRound(track) {
    const last = lastCardOf(track);
    return last ? askNextRound(last) : askFirstRound(track);
  },
};

let isWatching = false;

function watchLinkedCards(): void {
  isWatching = true;
  const refreshSoon = foundry.utils.debounce(() => void runForUser(refreshTracks), 20);
  for (const hook of ["createChatMessage", "updateChatMessage", "deleteChatMessage"])
    listen(hook, (message: ChatMessage) => void (linkedRequest(message) && refreshSoon()));
}

export async function refreshTracks(): Promise<void> {
  if (!isWatching) watchLinkedCards();
  // A track that moved sooner would give away how the 3D dice fall.
  await Promise.all(linkedCards().map((message) => rollingHere.landed(message)));
  redrawStaleCards();
  await reportingFailure(() => drawStrip(filler));
}
