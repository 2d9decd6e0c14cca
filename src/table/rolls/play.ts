// What a game offers to roll and to do, for the HUD, the GM screen, requests, macros and the API.
import { gameOf, Refusal } from "../base/index.ts";
import type { Card, CardAction, CardKind, Volley } from "../cards/index.ts";
import { modelOf, type Order } from "../engine/index.ts";
import type { DowntimeRules } from "./downtime-rules.ts";
import type { ForecastRules } from "./forecast-rules.ts";
import type { GrowthRules } from "./growth-rules.ts";
import type { HudRules } from "./hud-rules.ts";
import type { Layout } from "./import-rules.ts";
import type { PartySection } from "./party-rules.ts";
import type { Dice, RollOptions } from "./pipeline.ts";
import type { DieModifier } from "./pool-die.ts";
import type { RequestRules } from "./request-rules.ts";
import type { SuccessPoolRoll } from "./success-pool-roll.ts";
import type { UseRules } from "./use-rules.ts";

export interface Rollable {
  /** What `roll` takes: a stat or skill's id, or `item:<id>`. Hotbar macros store it. */
  id: string;
  label: string;
  /** A translated heading. */
  group: string;
  /** Such as the number of dice. */
  detail?: string;
  /** Several actors can make it together, on one card. */
  isAttack?: boolean;
}

/** One roll of a mob's attack, not yet thrown. */
export interface MobAttack extends Dice {
  actor: Actor;
  /** What its line of the card stores. */
  data: object;
  /** The items that it is made with. */
  means: (Item | undefined)[];
  /** UUIDs: the target, and any others in its blast. */
  victims: string[];
  /** To hit, if this user may know it. */
  chance: number | undefined;
  isOutOfReach?: boolean;
}

export interface MobRules {
  card: CardKind<Volley<object>>;
  /** The rolls of one attack, as they would be with no dialog. The one at `target` comes first. */
  prepare(actor: Actor, what: string, target: Actor, isCaught: (uuid: string) => boolean): MobAttack[];
}

/** Something that can be dealt or healed by a number. */
export interface AmountKind {
  id: string;
  label: string;
  /** A positive amount hurts, a negative one heals. */
  order(amount: number): Order;
}

export interface Tool {
  id: string;
  label: string;
  /** Font Awesome classes. */
  icon: string;
  /** `actors` acts on chosen actors, `party` on them or else the party, `world` on nobody. */
  scope: "actors" | "party" | "world";
  /** Also offered on the token HUD, to owners as well as the GM. */
  hud?: boolean;
  /** The GM screen folds it under Prepare. Others go under Between fights, or with the fight if for `actors`. */
  prepares?: boolean;
  run(actors: Actor[]): unknown;
}

export interface ReferenceTable {
  title: string;
  columns: string[];
  rows: (string | number)[][];
  note?: string;
}

/** Words in which an item, a harm or the like says when it applies. */
export interface NamedSituation {
  when: string;
  source: string;
}

/** What a card shows, and what its buttons do. */
export interface CardFace<D> {
  view(card: Card<D>): object | Promise<object>;
  actions(): Record<string, CardAction<D>> | Promise<Record<string, CardAction<D>>>;
}

/** Labels here are already translated. */
export interface GamePlay {
  rollables(actor: Actor): Rollable[];
  /** More names that macros may roll by, which no list shows. */
  aliases?(): Pick<Rollable, "id" | "label">[];
  /** `what` is a rollable's id, or `""` for a bare pool. Null when cancelled. */
  roll(actor: Actor | null, what: string, options: RollOptions): Promise<ChatMessage | null>;
  /** Rolls what follows the chat command, or throws a Refusal with the cause and an example. */
  command(words: string, actor: Actor | null, options: RollOptions): Promise<ChatMessage | null>;
  /** The answer to `help`: what to type, and what it does. */
  help(): Promise<{ example: string; meaning: string }[]>;
  /** By type of card, for `faceOf`. They load with the sheets, so a table that plays the other game never fetches them. */
  cardFaces: Record<string, CardFace<object>>;
  amounts(): AmountKind[];
  tools(): Tool[];
  reference(): Promise<ReferenceTable[]>;
  hud(): Promise<HudRules>;
  mob(): Promise<MobRules>;
  downtime(): Promise<DowntimeRules>;
  party(): Promise<PartySection[]>;
  growth(): Promise<GrowthRules>;
  forecast(): Promise<ForecastRules>;
  /** For import and export. A type comes after those that its rows can name. */
  layouts(): Promise<Layout[]>;
  requests?(): Promise<RequestRules>;
  uses?(): Promise<UseRules>;
  /** What these name, for the GM to choose a scene's situations from. */
  situations?(actors: Actor[], items: Item[]): Promise<NamedSituation[]>;
  /** The checks to offer when a fight ends: a label, and the request in the words of the chat command. */
  aftermath?(): { label: string; run(actors: Actor[]): unknown }[];
  /** Plays a short game on these throwaway actors, one of each type, and throws when something is wrong. */
  selfCheck?(actors: Record<string, Actor>): Promise<void>;
}

/** What this layer needs of a game. */
export interface GameRolls {
  rolls: readonly (typeof SuccessPoolRoll)[];
  dieModifiers: Record<string, DieModifier>;
  /** The part that loads when first used. */
  play: () => Promise<GamePlay>;
}

/** By game id. Filled once, at start. */
export const gameRolls = new Map<string, GameRolls>();

export async function playOf(gameId: string | undefined): Promise<GamePlay> {
  const rolling = gameRolls.get(gameId ?? "");
  if (!rolling) throw new Refusal("POOL.Refusal.Malformed");
  return rolling.play();
}

/** Presses the button at this place in the overview's `readied`. */
export async function rollReadied(actor: Actor | null, index: number): Promise<void> {
  const roll = modelOf(actor)?.overview().readied[index]?.roll;
  if (roll) await (await playOf(gameOf(actor)?.id)).roll(actor, roll.what, { dialog: roll.dialog });
}
