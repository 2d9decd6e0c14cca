// The one way of every roll: draft → ask → build → throw → post.
import { announceByHook, isAllowedByHook } from "../../foundry/hooks.ts";
import type { Mode } from "../../foundry/modes.ts";
import { usualMode } from "../base/index.ts";
import { type Amounts, requireWritable } from "../engine/index.ts";

/** The item that a roll is the use of, whom its effect is for, and what it costs. */
export interface Using {
  item: Item;
  on: Actor[];
  cost: Amounts;
  /** It is the weapon, power or skill, and so is not used if the dialog changes to another. */
  isOwnRoll: boolean;
}

export interface RollOptions {
  /** Whether to open the dialog. `wantsDialog(event)` gives the user's choice. */
  dialog: boolean;
  /** The roller's `usualMode` unless given. */
  mode?: Mode | undefined;
  use?: Using;
}

/** Throws more d6, and resolves to their faces. */
export type ThrowMore = (count: number) => Promise<number[]>;

/** The dice of one check, not yet thrown. */
export interface Dice {
  roll: Roll;
  /** Spends the rerolls that need no click, before anything is posted. */
  reroll?(throwMore: ThrowMore): Promise<unknown>;
}

export interface Throw extends Dice {
  actor: Actor | null;
  mode: Mode;
}

export interface RollChoice<Draft> {
  draft: Draft;
  mode: Mode;
}

/** A game's part in one kind of roll. A draft can still be changed; a check is what a card stores. */
export interface RollSteps<Draft, Check> {
  actor: Actor | null;
  draft: Draft;
  /** Opens the dialog. Null when it is dismissed. */
  ask?(draft: Draft, mode: Mode): Promise<RollChoice<Draft> | null>;
  /** One check for each roll to make. Throws a Refusal, such as for too many dice. */
  build(draft: Draft): Check[];
  dice(check: Check): Dice;
  /** Resolves to the one card that holds the results, new or edited. */
  post(
    checks: [Check, ...Check[]],
    posting: { actor: Actor | null; mode: Mode; rolls: Roll[] },
    draft: Draft,
  ): Promise<ChatMessage>;
}

const thrownFaces = (roll: Roll): number[] => roll.dice.flatMap((die) => die.results.map(({ result }) => result));

/** By hand if the user chose so and may see the dice. False if a hook cancelled the roll. */
async function throwDice({ actor, mode, roll, reroll }: Throw): Promise<boolean> {
  if (!isAllowedByHook("preRoll", { actor, roll, mode })) return false;
  const how = { allowInteractive: mode !== "blind" || game.user.isGM };
  await roll.evaluate(how);
  await reroll?.(async (count) => thrownFaces(await new Roll(`${count}d6`).evaluate(how)));
  return true;
}

/** The last two steps, for rolls that share one card. Null when hooks cancelled them all. */
export async function throwAndPost<T extends Throw>(
  throws: readonly T[],
  post: (thrown: [T, ...T[]]) => Promise<ChatMessage>,
): Promise<ChatMessage | null> {
  const thrown: T[] = [];
  for (const one of throws) if (await throwDice(one)) thrown.push(one);
  const [first, ...others] = thrown;
  if (!first) return null;
  const message = await post([first, ...others]);
  for (const { actor, roll } of thrown) announceByHook("roll", { actor, roll, message });
  return message;
}

/** Resolves to the card, or to null if it was dismissed or cancelled. Nothing is spent then. */
export async function makeRoll<Draft, Check>(
  steps: RollSteps<Draft, Check>,
  options: RollOptions,
): Promise<ChatMessage | null> {
  const { actor, draft } = steps;
  const start = { draft, mode: options.mode ?? usualMode(actor) };
  const choice = options.dialog && steps.ask ? await steps.ask(start.draft, start.mode) : start;
  if (!choice) return null;
  const { mode } = choice;
  const throws = steps.build(choice.draft).map((check) => ({ ...steps.dice(check), check, actor, mode }));
  return throwAndPost(throws, (thrown) => {
    const [first, ...others] = thrown;
    const rolls = thrown.map(({ roll }) => roll);
    return steps.post([first.check, ...others.map(({ check }) => check)], { actor, mode, rolls }, choice.draft);
  });
}

/** With no GM online, dice for somebody else's card could never be written to it, and so are not thrown. */
export function requireWriterFor(message: ChatMessage): void {
  if (!game.users.activeGM) requireWritable(message);
}

/** Throws more d6 for a posted card. */
export async function throwExtraDice(message: ChatMessage, count: number): Promise<number[]> {
  requireWriterFor(message);
  return thrownFaces(await new Roll(`${count}d6`).evaluate());
}
