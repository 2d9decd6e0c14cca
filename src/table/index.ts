// What a game hands to the table, and how the table hands both to Foundry.
import { offerLanguages } from "../foundry/languages.ts";
import { followTokenWrites } from "../foundry/many-actors.ts";
import { type ModelClass, registerModel } from "../foundry/models.ts";
import { loadBundle, loadFrames } from "../foundry/templates.ts";
import { followUsedWindow } from "../foundry/windows.ts";
import {
  type ActorInfo,
  candidates,
  type GameInfo,
  games,
  holdsIn,
  type ItemInfo,
  registerSettings,
  STASH_TYPE,
  withBlast,
} from "./base/index.ts";
import {
  type AnyCardKind,
  applyIntent,
  automaticIntent,
  editIntent,
  goodsCard,
  noteCard,
  receiptCard,
  registerCard,
  undoIntent,
  watchCards,
} from "./cards/index.ts";
import {
  type ActorModel,
  electWriter,
  type GameChanges,
  type Intent,
  type ItemModel,
  listenForIntents,
  registerChanges,
  registerIntents,
  watchEdits,
  watchGrants,
  watchLibrary,
  watchWorldClock,
} from "./engine/index.ts";
import {
  FEATURE_CARDS,
  FEATURE_INTENTS,
  initFeatures,
  pasteIntoSheet,
  readyFeatures,
  StashModel,
  withUses,
} from "./features/index.ts";
import { diceView, type GameRolls, gameRolls, makeRoll, registerPoolDie, SuccessPoolRoll } from "./rolls/index.ts";
import { askRoll, claimKeys, itemRow, openPanel, registerSheets, type SheetType } from "./ui/index.ts";

export type ActorType = ActorInfo & SheetType<Actor> & { model: ModelClass<ActorModel> };
export type ItemType = ItemInfo & SheetType<Item> & { model: ModelClass<ItemModel> };

/** The table knows a game by this and nothing else. */
export interface Game extends GameInfo, GameRolls {
  actors: Record<string, ActorType>;
  items: Record<string, ItemType>;
  changes: GameChanges;
  cards: readonly AnyCardKind[];
  /** Anything else to do during Foundry's `init`, such as adding a settings menu. */
  init?: () => void;
}

/** The kinds of card that belong to no game. */
export const TABLE_CARDS: readonly AnyCardKind[] = [goodsCard, noteCard, receiptCard, ...FEATURE_CARDS];

/** The models of the actors that belong to no game, by type. */
export const TABLE_ACTORS = { [STASH_TYPE]: StashModel };

/** The intents that a first roll needs. `features/for-gm.ts` has the rest. */
const INTENTS: readonly Intent<unknown>[] = [applyIntent, automaticIntent, undoIntent, editIntent, ...FEATURE_INTENTS];

/** Both games' sheets and dialogs need these. Left to the bundler, each would be one more file before a first card. */
export const KEPT_AT_START = [
  askRoll,
  candidates,
  diceView,
  holdsIn,
  itemRow,
  makeRoll,
  openPanel,
  pasteIntoSheet,
  withBlast,
];

/** Tells each layer of its part of the games. It touches nothing of Foundry's. */
export function installGames(installed: readonly Game[]): void {
  for (const described of installed) {
    games.push(described);
    registerChanges(described.id, described.changes);
    const { rolls, dieModifiers, play } = described;
    gameRolls.set(described.id, { rolls, dieModifiers, play: async () => withUses(await play()) });
  }
  registerIntents(INTENTS);
}

function registerGame({ id, actors, items, cards, rolls, init }: Game): void {
  for (const [type, { model, bars }] of Object.entries(actors)) {
    registerModel("Actor", type, model);
    Object.assign(CONFIG.Actor.trackableAttributes, { [type]: { bar: [...bars], value: [] } });
  }
  for (const [type, { model }] of Object.entries(items)) registerModel("Item", type, model);
  for (const kind of cards) registerCard(kind, id);
  CONFIG.Dice.rolls.push(...rolls);
  registerSheets(id, actors, items);
  init?.();
}

/** For Foundry's `init` hook. */
export function initTable(installed: readonly Game[], rules: object): void {
  installGames(installed);
  offerLanguages();
  registerSettings();
  watchGrants();
  CONFIG.Dice.rolls.push(SuccessPoolRoll);
  registerPoolDie(Object.fromEntries(installed.flatMap(({ dieModifiers }) => Object.entries(dieModifiers))));
  for (const kind of TABLE_CARDS) registerCard(kind, "table");
  for (const described of installed) registerGame(described);
  for (const [type, model] of Object.entries(TABLE_ACTORS)) registerModel("Actor", type, model);
  initFeatures(rules);
  // Writes made while this client loads may arrive before `ready`.
  followTokenWrites();
}

/** For Foundry's `ready` hook. */
export function readyTable(): void {
  watchLibrary();
  watchEdits();
  // A new writer finishes what was begun before the clock or anyone else has their turn.
  watchCards();
  watchWorldClock();
  readyFeatures();
  claimKeys();
  followUsedWindow();
  listenForIntents();
  electWriter();
  // Sooner or later everyone opens a sheet and a dialog.
  Promise.all([loadBundle("table"), loadFrames(["sheet", "panel"])]).catch(console.warn);
}
