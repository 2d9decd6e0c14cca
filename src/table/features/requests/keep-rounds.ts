// The writer notes on each track what its cards have added, so that clearing the chat loses no progress.
import { listen } from "../../../foundry/hooks.ts";
import { isWorldHeld } from "../../base/index.ts";
import { inTurn, isWriter, onTakeover } from "../../engine/index.ts";
import { saveTracks, storedTracks } from "../tracks/store.ts";
import { linkedCards, linkedRequest, withCards } from "./fillings.ts";

/** Cards that were deleted, until a note of them is stored. */
const gone = new Set<ChatMessage>();

/** A failure changes no track's value, and the next note makes up for it. For the writer, inside its queue. */
async function noteRounds(): Promise<void> {
  const { tracks, deleted } = storedTracks();
  if (isWorldHeld() || (tracks.length === 0 && !deleted)) return;
  const noted = [...gone];
  const cards = [...noted, ...linkedCards()];
  try {
    await saveTracks({
      tracks: tracks.map((track) => withCards(track, cards)),
      deleted: deleted && withCards(deleted, cards),
    });
    for (const message of noted) gone.delete(message);
  } catch (error) {
    console.warn(error);
  }
}

export function keepRounds(): void {
  const note = (message: ChatMessage, isGone = false): void => {
    if (!isWriter() || !linkedRequest(message)) return;
    if (isGone) gone.add(message);
    void inTurn(noteRounds);
  };
  listen("createChatMessage", (message: ChatMessage) => note(message));
  listen("updateChatMessage", (message: ChatMessage) => note(message));
  listen("deleteChatMessage", (message: ChatMessage) => note(message, true));
  onTakeover(() => inTurn(noteRounds));
  // This tab may have taken over before it had loaded this.
  if (isWriter()) void inTurn(noteRounds);
}
