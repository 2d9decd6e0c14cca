// What a game supplies so that the GM can ask for its rolls. Labels are already translated.
import type { Distribution } from "../../math/distribution.ts";
import type { Phrase } from "../base/index.ts";
import type { Order } from "../engine/index.ts";
import type { DieSpec } from "./dice-view.ts";
import type { Dice } from "./pipeline.ts";

export interface Choice {
  id: string;
  label: string;
}

/** A number that says how hard a check is. */
export interface Dial extends Choice {
  min: number;
  max: number;
  initial: number;
  /** Offered as a list instead of a number box. */
  names?: { value: number; label: string }[];
}

/** A check, apart from who makes it. */
export interface Ask {
  subject: string;
  /** Something that everyone rolls with if they have it, or `""`. */
  aid: string;
  /** By dial. Every game has `needed`, the successes to reach. At 0 they are only counted. */
  dials: Record<string, number>;
}

export interface Answer {
  successes: number;
  /** The highest `needed` that this passes, so that the GM can change it after the roll. Below 0 if it is far short. */
  reach: number;
  dice: DieSpec[];
  /** Why the dice or the successes are not the usual ones. */
  notes: string[];
}

export interface Answering {
  offer: string;
  /** The notes must not give the difficulty away. */
  isSecret: boolean;
}

/** What an answer can cost whoever gave it. */
export interface Cost {
  label: Phrase;
  order: Order;
}

/** Costs that have no amount, such as conditions. Ids are unique over all the groups. */
export interface CostGroup {
  label: string;
  options: (Choice & { order: Order })[];
}

export interface RequestRules {
  /** Loads what the other calls need: for any request, or only for one with this aid. */
  prepare?(aid?: string): Promise<void>;
  subjects(actors: Actor[]): Choice[];
  aids?(actors: Actor[]): { label: string; choices: Choice[] };
  /** The subject that usually goes with this aid. */
  subjectFor?(aid: string, actors: Actor[]): string;
  dials(): Dial[];
  /** Names for settings of several dials at once. */
  levels?(): (Choice & Pick<Ask, "dials">)[];
  /** The id of the level that these dials stand at. */
  levelOf?(dials: Ask["dials"]): string | undefined;
  /** The settings of the other dials at which a chance is sought by raising `needed`, the most usual first. */
  ladders?: readonly Ask["dials"][];
  /** For a game whose requests can just count: whether a new one does. */
  countsAtFirst?(): boolean;
  /** The check that these words of the chat command stand for. Throws a Refusal. */
  read(words: string, actors: Actor[]): Partial<Ask> & { cost?: { kind: string; amount: number }; reason?: string };
  /** What is rolled, and how hard it is. */
  describe(ask: Ask): { title: string; difficulty: string };
  /** What this actor might add to the check, such as a situational bonus. */
  offers(actor: Actor, ask: Ask): Choice[];
  chance(actor: Actor, ask: Ask): number;
  /** The chance of each number of successes. */
  distribution(actor: Actor, ask: Ask): Distribution;
  /** The harms and conditions that the GM can put at stake, beside the game's amounts. */
  costs(): Promise<CostGroup[]>;
  /** One action, in a game that counts them. */
  actionCost?(): Cost;
  /** The dice of a roll with no dialog, which spends any rerolls, and how to read them once they are thrown. */
  answer(actor: Actor, ask: Ask, how: Answering): Dice & { read(): Answer };
}
