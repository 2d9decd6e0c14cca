// The part of an actor's stored data that play changes, and the world times in it.
import { prefillSystem } from "../../foundry/documents.ts";
import { namesOf, Refusal } from "../base/index.ts";
import { type ActorData, type ActorModel, modelOf } from "./actor-model.ts";
import { isSame, patchOf, type Path, setValueAt, type Stored, valueAt } from "./paths.ts";

export function modelFor(actor: Actor): ActorModel {
  const model = modelOf(actor);
  if (!model) throw new Refusal("POOL.Refusal.WrongGame", namesOf(actor));
  return model;
}

/** A copy, free of Active Effects. */
export function storedData(actor: Actor): Stored {
  const {
    ledger: _ledger,
    biography: _biography,
    notes: _notes,
    gmNotes: _gmNotes,
    ...played
  } = modelFor(actor).toObject() as ActorData;
  return played;
}

const markPath = (actor: Actor): Path => modelFor(actor).clockMark()?.split(".") ?? [];

/** The world time up to which recovery is counted, or NaN in a game that counts none. */
export const markIn = (actor: Actor, data: object): number => Number(valueAt(data, markPath(actor)));

export const setMark = (actor: Actor, data: Stored, at: number): boolean => setValueAt(data, markPath(actor), at);

/** `data` with the clock's own bookkeeping as it is in `other`. */
export function withClockOf(actor: Actor, data: Stored, other: Stored): Stored {
  const [field] = markPath(actor);
  return field ? { ...data, [field]: other[field] } : data;
}

export const differsBeyondClock = (actor: Actor, one: Stored, other: Stored): boolean =>
  !isSame(withClockOf(actor, one, other), other);

export function shiftTimes(actor: Actor, data: Stored, seconds: number): void {
  setMark(actor, data, markIn(actor, data) + seconds);
  for (const timer of modelFor(actor).timers(data)) if (timer.endsAt !== null) timer.endsAt += seconds;
}

/** A new actor starts at this world's time. One from another world keeps the time that its statuses had left. */
export function arriveNow(actor: Actor): void {
  const data = storedData(actor);
  const now = game.time.worldTime;
  const hasLapsed = modelFor(actor)
    .timers(data)
    .some(({ endsAt }) => endsAt !== null && endsAt <= now);
  if (hasLapsed || markIn(actor, data) > now) shiftTimes(actor, data, now - markIn(actor, data));
  setMark(actor, data, now);
  prefillSystem<object>(actor, patchOf(storedData(actor), data));
}
