// Plays a step on stored data: a new one, or those that followed a change that is being undone.
import { withSystem } from "../../foundry/many-actors.ts";
import { idFrom, type Phrase, Refusal, unlessRefused } from "../base/index.ts";
import { type ChangeContext, changeFor, changesOf, type Order } from "./change.ts";
import type { Step } from "./history.ts";
import { changedAlike, patched, patchOf, type Stored } from "./paths.ts";
import { differsBeyondClock, modelFor, shiftTimes, withClockOf } from "./stored.ts";

type NewStep = Omit<Step, "patch">;

export interface Outcome {
  data: Stored;
  lines: Phrase[];
}

/** An actor, and how it stands before any step is played. */
export interface Subject {
  actor: Actor;
  stored: Stored;
}

function runOrder({ actor, stored }: Subject, before: Stored, order: Order, step: NewStep): Outcome {
  const change = changeFor(actor, order);
  const data = structuredClone(before);
  let made = 0;
  let asItWas: Actor | undefined;
  const context: ChangeContext = {
    now: step.now,
    fighting: step.fighting,
    name: step.name ?? "",
    newId: () => idFrom(`${step.key}.${made++}`),
    // Deriving an actor is slow, and many changes never ask.
    get actor() {
      return (asItWas ??= differsBeyondClock(actor, before, stored) ? withSystem(actor, before) : actor);
    },
  };
  return { data, lines: change.mutate(data, change.parse(order.input), context) };
}

function caughtUp(subject: Subject, before: Stored, step: NewStep): Outcome {
  const order = changesOf(subject.actor)?.forClock({ now: step.now, fighting: step.fighting });
  return order ? runOrder(subject, before, order, step) : { data: before, lines: [] };
}

/** The clock first, so that quiet hours before a blow do not count after it. Throws the order's Refusal. */
export function playStep(subject: Subject, before: Stored, step: NewStep): Outcome {
  const clock = caughtUp(subject, before, step);
  if (step.order) return runOrder(subject, clock.data, step.order, step);
  // Time in a fight is noted even when it gives nothing, or it would count as peace later.
  return step.fighting || differsBeyondClock(subject.actor, before, clock.data) ? clock : { data: before, lines: [] };
}

/** An order that would have been refused does nothing, and its receipt says why. */
function playAgain(subject: Subject, before: Stored, step: Step): Outcome {
  const outcome = unlessRefused(() => playStep(subject, before, step));
  return outcome instanceof Refusal ? { data: before, lines: [outcome.reason] } : outcome;
}

function sooner(actor: Actor, step: Step, seconds: number): Step {
  const { order } = step;
  if (!order || seconds === 0) return { ...step, now: step.now - seconds };
  const input = { ...(order.input as Record<string, number>) };
  for (const name of changeFor(actor, order).times ?? []) if (input[name] !== undefined) input[name] -= seconds;
  return { ...step, now: step.now - seconds, order: { ...order, input } };
}

export interface Replayed {
  steps: Step[];
  /** Some step could not be played as it was, since items or house rules have changed, and kept its amounts. */
  isInexact: boolean;
}

interface Setting {
  /** The data that the steps once followed. */
  recorded: Stored;
  /** The data that they follow now. */
  onto: Stored;
  /** How much sooner they come. */
  seconds: number;
  isLeftOut(step: Step): boolean;
}

/** What a step did, for when it cannot be played again: set by hand, or moved by the same amounts. */
function repeated(
  actor: Actor,
  [before, after]: Stored[],
  onto: Stored,
  seconds: number,
  numbers: "set" | "moved",
): Stored {
  const [from = {}, to = {}] = structuredClone([before, after]);
  for (const data of [from, to]) shiftTimes(actor, data, -seconds);
  return withClockOf(
    actor,
    structuredClone(changedAlike(from, to, onto, numbers)) as Stored,
    numbers === "set" ? onto : to,
  );
}

export function replay(
  subject: Subject,
  steps: readonly Step[],
  { recorded, onto, seconds, isLeftOut }: Setting,
): Replayed {
  const { actor } = subject;
  const result: Replayed = { steps: [], isInexact: false };
  let [before, data] = [recorded, onto];

  const outcomeOf = (original: Step, step: Step, after: Stored): Outcome => {
    if (step.isEdit) {
      const edited = repeated(actor, [before, after], caughtUp(subject, data, step).data, seconds, "set");
      modelFor(actor).followEdit(edited);
      return { data: edited, lines: [] };
    }
    // If it no longer gives what it gave, then something outside the ledger has changed.
    const isRepeatable =
      isLeftOut(original) || !differsBeyondClock(actor, playAgain(subject, before, original).data, after);
    if (isRepeatable) return playAgain(subject, data, step);
    const moved = repeated(actor, [before, after], data, seconds, "moved");
    modelFor(actor).restoreLimits(moved);
    result.isInexact = true;
    return { data: moved, lines: step.lines ?? [] };
  };

  for (const original of steps) {
    const after = patched(before, original.patch);
    // That the actor was in a fight until then stays true.
    const fight = original.fighting && seconds === 0 ? { key: "", now: original.now, fighting: true, patch: {} } : null;
    const step: Step | null = isLeftOut(original) ? fight : sooner(actor, original, seconds);
    if (step) {
      const outcome = outcomeOf(original, step, after);
      const patch = patchOf(data, outcome.data);
      result.steps.push({ ...step, patch, ...(step.lines && { lines: outcome.lines }) });
      data = outcome.data;
    }
    before = after;
  }
  return result;
}
