// The first-run questions and the full list of house rules: one window, which differs in the rules that it shows.
import type { Setting } from "../../../foundry/settings.ts";
import { automation, gameChoices, games, playedGame, revealEnemies, t } from "../../base/index.ts";
import { openPanel } from "../../ui/index.ts";

type Purpose = "firstRun" | "houseRules";
type AnySetting = Setting<boolean | string>;
/** By setting key. */
type Values = Record<string, boolean | string>;

const TABLE_SETTINGS: AnySetting[] = [automation, revealEnemies];

const allSettings = (): AnySetting[] => [
  playedGame,
  ...TABLE_SETTINGS,
  ...games.flatMap(({ houseRules }) => houseRules.map(({ setting }) => setting)),
];

function settingView({ key, label, choices }: AnySetting, values: Values): object {
  return {
    key,
    name: t(`${label}.Name`),
    hint: t(`${label}.Hint`),
    isOn: values[key] === true,
    choices: choices?.map((id) => ({ id, label: t(`${label}.${id}`), isChosen: id === values[key] })),
  };
}

function contextOf(purpose: Purpose, values: Values): object {
  const isFirstRun = purpose === "firstRun";
  const chosen = values[playedGame.key];
  const isPlayed = (id: string): boolean => chosen === id || chosen === "all";
  const groups = games
    .filter(({ id }) => !isFirstRun || isPlayed(id))
    .toSorted((a, b) => Number(isPlayed(b.id)) - Number(isPlayed(a.id)))
    .map(({ id, label, houseRules }) => ({
      id,
      label: t(label),
      settings: houseRules
        .filter(({ firstRun }) => firstRun || !isFirstRun)
        .map(({ setting }) => settingView(setting, values)),
    }));
  const settings = TABLE_SETTINGS.map((setting) => settingView(setting, values));
  return {
    isFirstRun,
    gameKey: playedGame.key,
    games: Object.entries(gameChoices()).map(([id, label]) => ({ id, label: t(label), isChosen: id === chosen })),
    groups: isFirstRun ? [...groups, { id: "table", label: t("POOL.Setup.Table"), settings }] : groups,
  };
}

export async function openSetup(purpose: Purpose): Promise<void> {
  const opened: Values = Object.fromEntries(allSettings().map((setting) => [setting.key, setting.get()]));
  await openPanel<Values, void>({
    id: purpose,
    title: t(purpose === "firstRun" ? "POOL.Setup.Welcome" : "POOL.Setup.Menu.Name"),
    theme: "table",
    width: 640,
    template: "table/setup/window",
    state: { ...opened },
    context: (values) => contextOf(purpose, values),
    submit: {
      label: t(purpose === "firstRun" ? "POOL.Setup.Start" : "POOL.Setup.Save"),
      icon: "fa-solid fa-check",
      // Only what was changed here is written, so another GM's change meanwhile stays.
      async run(values) {
        for (const setting of allSettings()) {
          const value = values[setting.key];
          if (value !== undefined && value !== opened[setting.key]) await setting.set(value);
        }
      },
    },
  });
}
