// A progress track, and how full it is. That is never stored: it is the sum of its steps and its rounds.
import { sum } from "../../../math/numbers.ts";

export const MAX_TRACKS = 20;
export const MAX_TRACK_SIZE = 100;
export const MAX_TRACK_NAME = 60;
export const UNDOABLE_STEPS = 30;

/** What the GM says of a track. */
export interface TrackOutline {
  id: string;
  name: string;
  size: number;
  isSecret: boolean;
}

/** A move by hand. One that was undone stays with amount 0, so that it is still known if it is sent again. */
export interface Step {
  id: string;
  amount: number;
}

/** What a card in the chat adds to a track now. */
export interface Filling {
  /** The card's. */
  id: string;
  amount: number;
  /** Players may know how its rolls went. */
  isOpen: boolean;
}

/** A track's note of a card. The card has the last word, and the note counts once the card is deleted. */
export interface Round {
  id: string;
  amount: number;
  /** As much of it as players know of. */
  shown: number;
}

export interface Track extends TrackOutline {
  /** The sum of the steps that are too old to undo. */
  base: number;
  steps: Step[];
  rounds: Round[];
}

/** The track as its cards have it. */
export function filledBy(track: Track, fillings: readonly Filling[]): Track {
  const rounds = new Map(track.rounds.map((round) => [round.id, round]));
  for (const { id, amount, isOpen } of fillings) {
    rounds.set(id, { id, amount, shown: isOpen ? amount : (rounds.get(id)?.shown ?? 0) });
  }
  return { ...track, rounds: [...rounds.values()] };
}

const stepped = ({ base, steps }: Track): number => base + sum(steps.map(({ amount }) => amount));

export const rolledOf = ({ rounds }: Track): number => sum(rounds.map(({ amount }) => amount));

/** It may be past the track's size, so that a step or a cleared answer always moves it by its own amount. */
export const valueOf = (track: Track): number => Math.max(0, stepped(track) + rolledOf(track));

/** Without the secret rolls. */
export const shownValueOf = (track: Track): number =>
  Math.max(0, stepped(track) + sum(track.rounds.map(({ shown }) => shown)));

/** What rolls must add to fill it. */
export const leftOf = (track: Track): number => track.size - stepped(track) - rolledOf(track);

/** Moves what the track reads, which stops at 0. Cleared answers may have left its sum below that. */
export function withStep(track: Track, id: string, by: number, rolled: number): Track {
  const total = stepped(track) + rolled;
  const value = Math.max(0, total) + by;
  if (value < 0 || track.steps.some((step) => step.id === id)) return track;
  const steps = [...track.steps, { id, amount: value - total }];
  const old = steps.splice(0, Math.max(0, steps.length - UNDOABLE_STEPS));
  return { ...track, steps, base: track.base + sum(old.map(({ amount }) => amount)) };
}

export const lastStepOf = ({ steps }: Track): Step | undefined => steps.findLast(({ amount }) => amount !== 0);
