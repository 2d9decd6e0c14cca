import { defineSetting, type Setting } from "../../foundry/settings.ts";
import { type GameInfo, games } from "./games.ts";
import { redrawSheets } from "./redraw.ts";

/** A game's id, or `all`. Its choices are the installed games, so `registerSettings` registers it. */
export const playedGame = defineSetting<string>({
  key: "game",
  scope: "world",
  initial: "all",
  onChange: redrawSheets,
});

/** `automatic` applies hits with no click. `fast` also spends everyone's rerolls. */
export const automation = defineSetting<"manual" | "automatic" | "fast">({
  key: "automation",
  scope: "world",
  initial: "manual",
  label: "POOL.Setting.Automation",
  choices: ["manual", "automatic", "fast"],
});

export const revealEnemies = defineSetting<boolean>({
  key: "revealEnemies",
  scope: "world",
  initial: false,
  label: "POOL.Setting.RevealEnemies",
  onChange: redrawSheets,
});

export const useSamples = defineSetting<boolean>({
  key: "useSamples",
  scope: "world",
  initial: true,
  label: "POOL.Setting.UseSamples",
  onChange: redrawSheets,
});

/** In hours, or 0 for no limit. */
export const longestRewind = defineSetting<number>({
  key: "longestRewind",
  scope: "world",
  initial: 24,
  label: "POOL.Setting.LongestRewind",
});

/** In percent. */
export const deadlyFrom = defineSetting<number>({
  key: "deadlyFrom",
  scope: "world",
  initial: 50,
  label: "POOL.Setting.DeadlyFrom",
});

export const quickRoll = defineSetting<boolean>({
  key: "quickRoll",
  scope: "user",
  initial: false,
  label: "POOL.Setting.QuickRoll",
});

export const hudOpen = defineSetting<boolean>({ key: "hudOpen", scope: "client", initial: true });

/** The visibility and situations of a table that has no map to keep them on. */
export const maplessSurroundings = defineSetting<object>({ key: "surroundings", scope: "world", initial: {} });

/** By game id: whether healing is offered after a rest, and in place of the usual times, the GM's own. */
export const healingTimes = defineSetting<Record<string, { isOffered: boolean; days: Record<string, number> }>>({
  key: "healingTimes",
  scope: "world",
  initial: {},
});

export const playedGames = (): GameInfo[] => {
  const chosen = games.filter(({ id }) => id === playedGame.get());
  return chosen.length > 0 ? chosen : games;
};

/** The language key of a type's name, which names its game only where another game's types are offered too. */
export function typeKey(document: "Actor" | "Item", type: string): string {
  const [only, other] = playedGames();
  const isPlain = only && !other && (type in only.actors || type in only.items);
  return isPlain ? `POOL.Type.${type}` : `TYPES.${document}.${type}`;
}

/** Shift skips the roll dialog, or opens it for a user who swapped the two. */
export const wantsDialog = (event?: { shiftKey: boolean }): boolean => (event?.shiftKey ?? false) === quickRoll.get();

export const gameChoices = (): Record<string, string> => ({
  all: "POOL.Setting.Game.All",
  ...Object.fromEntries(games.map(({ id, label }) => [id, label])),
});

export function registerSettings(): void {
  const all: Pick<Setting<never>, "register">[] = [
    defineSetting({ ...playedGame, label: "POOL.Setting.Game", choiceLabels: gameChoices() }),
    automation,
    revealEnemies,
    useSamples,
    longestRewind,
    deadlyFrom,
    quickRoll,
    hudOpen,
    maplessSurroundings,
    healingTimes,
    ...games.flatMap(({ houseRules, settings = [] }) => [...houseRules.map(({ setting }) => setting), ...settings]),
  ];
  for (const setting of all) setting.register();
}
