import {
  arrayOf,
  boolean,
  integer,
  isRecord,
  type Parser,
  Refusal,
  shape,
  string,
  unlessRefused,
} from "../../base/index.ts";
import { isSame } from "../../engine/index.ts";
import { trackSetting } from "./setting.ts";
import { MAX_TRACK_NAME, MAX_TRACK_SIZE, type Round, type Step, type Track, type TrackOutline } from "./track.ts";

export interface StoredTracks {
  tracks: Track[];
  /** The last one that was, until another is. */
  deleted: Track | null;
}

export const anyAmount = integer(-Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);

const OUTLINE = { id: string(), name: string(MAX_TRACK_NAME), size: integer(1, MAX_TRACK_SIZE), isSecret: boolean };

export const parseOutline: Parser<TrackOutline> = shape(OUTLINE);

const parseTrack = shape<Track>({
  ...OUTLINE,
  base: anyAmount,
  steps: arrayOf(shape<Step>({ id: string(), amount: anyAmount })),
  rounds: arrayOf(shape<Round>({ id: string(), amount: anyAmount, shown: anyAmount }), Infinity),
});

function trackIn(value: unknown): Track | null {
  const track = unlessRefused(() => parseTrack(value));
  return track instanceof Refusal ? null : track;
}

/** A setting has no schema, so whatever else it holds counts as nothing. */
export function storedTracks(): StoredTracks {
  const stored = trackSetting.get();
  const { tracks, deleted } = isRecord(stored) ? stored : {};
  return {
    tracks: Array.isArray(tracks) ? tracks.flatMap((one) => trackIn(one) ?? []) : [],
    deleted: trackIn(deleted),
  };
}

/** Those that this user may know of. */
export const knownTracks = (): Track[] => storedTracks().tracks.filter(({ isSecret }) => game.user.isGM || !isSecret);

export const knownTrack = (id: string | undefined): Track | undefined => knownTracks().find((one) => one.id === id);

export function requireTrack(id: string): Track {
  const track = knownTrack(id);
  if (!track) throw new Refusal("POOL.Track.Gone");
  return track;
}

/** For the writer, inside its queue. */
export async function saveTracks(changes: Partial<StoredTracks>): Promise<void> {
  const next = { ...storedTracks(), ...changes };
  if (isSame(next, storedTracks())) return;
  await trackSetting.set(next).catch(console.warn);
  if (!isSame(next, storedTracks())) throw new Refusal("POOL.Track.NotSaved");
}

export const saveTrack = (track: Track): Promise<void> =>
  saveTracks({ tracks: storedTracks().tracks.map((one) => (one.id === track.id ? track : one)) });
