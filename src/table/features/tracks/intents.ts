// What a GM does to a track. Each is one write, and does nothing when it is sent again.
import { arrayOf, integer, type Parser, Refusal, shape, string } from "../../base/index.ts";
import type { Intent } from "../../engine/index.ts";
import { anyAmount, parseOutline, requireTrack, saveTrack, saveTracks, storedTracks } from "./store.ts";
import { filledBy, MAX_TRACKS, type Round, type Track, withStep } from "./track.ts";

const forGm = <I>(id: string, parse: Parser<I>, run: (input: I, key: string) => Promise<void>): Intent<I> => ({
  id,
  parse,
  async run(input, { sender, key }) {
    if (!sender.isGM) throw new Refusal("POOL.Refusal.NotYours");
    await run(input, key);
  },
});

function withAnother(track: Track): Track[] {
  const { tracks } = storedTracks();
  if (tracks.length >= MAX_TRACKS) throw new Refusal("POOL.Track.TooMany", { max: MAX_TRACKS });
  return [...tracks, track];
}

/** Makes a track, or rewrites the one with this id. */
export const putTrackIntent = forGm("putTrack", parseOutline, async (given) => {
  const outline = { ...given, name: given.name.trim() };
  if (!outline.name) throw new Refusal("POOL.Track.Unnamed");
  const { tracks, deleted } = storedTracks();
  if (deleted?.id === outline.id) throw new Refusal("POOL.Track.Gone");
  const known = tracks.find(({ id }) => id === outline.id);
  if (known) await saveTrack({ ...known, ...outline });
  else await saveTracks({ tracks: withAnother({ ...outline, base: 0, steps: [], rounds: [] }) });
});

/** `rolled` is what its cards have added, as the GM saw them. */
export const stepTrackIntent = forGm(
  "stepTrack",
  shape({ id: string(), by: integer(), rolled: anyAmount }),
  ({ id, by, rolled }, key) => saveTrack(withStep(requireTrack(id), key, by, rolled)),
);

export const undoStepIntent = forGm("undoTrackStep", shape({ id: string(), step: string() }), ({ id, step }) => {
  const track = requireTrack(id);
  return saveTrack({ ...track, steps: track.steps.map((one) => (one.id === step ? { ...one, amount: 0 } : one)) });
});

const seenRounds = arrayOf(shape<Omit<Round, "shown">>({ id: string(), amount: anyAmount }), Infinity);

/** Opens a track to the players, with its rounds as the GM saw them. Later secret answers stay secret. */
export const revealTrackIntent = forGm("revealTrack", shape({ id: string(), rounds: seenRounds }), ({ id, rounds }) => {
  const fillings = rounds.map((round) => ({ ...round, isOpen: true }));
  return saveTrack({ ...filledBy(requireTrack(id), fillings), isSecret: false });
});

export const deleteTrackIntent = forGm("deleteTrack", string(), async (id) => {
  const { tracks } = storedTracks();
  const deleted = tracks.find((one) => one.id === id);
  if (deleted) await saveTracks({ tracks: tracks.filter((one) => one !== deleted), deleted });
});

export const restoreTrackIntent = forGm("restoreTrack", string(), async (id) => {
  const { deleted } = storedTracks();
  if (deleted?.id === id) await saveTracks({ tracks: withAnother(deleted), deleted: null });
  else requireTrack(id);
});

export const TRACK_INTENTS: readonly Intent<unknown>[] = [
  putTrackIntent,
  stepTrackIntent,
  undoStepIntent,
  revealTrackIntent,
  deleteTrackIntent,
  restoreTrackIntent,
];
