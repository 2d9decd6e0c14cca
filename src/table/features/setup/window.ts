// The first-run questions and the full list of house rules: one window, which differs in the rules that it shows.
import type { Setting } from "../../../foundry/settings.ts";
import { automation, gameChoices, games, playedGame, revealEnemies, t } from "../../base/index.ts";
import { openPanel, optionsOf, type SelectOption, type Tick } from "../../ui/index.ts";

type Purpose = "firstRun" | "houseRules";
type AnySetting = Setting<boolean | string>;
/** By setting key, and `isFast` for the tick box that stands for `automation`. */
type Values = Record<string, boolean | string>;

const TABLE_SETTINGS: AnySetting[] = [revealEnemies];

const allSettings = (): AnySetting[] => [
  playedGame,
  ...TABLE_SETTINGS,
  ...games.flatMap(({ houseRules }) => houseRules.map(({ setting }) => setting)),
];

/** A tick box, unless it has choices. */
interface SettingView {
  key: string;
  name: string;
  hint: string;
  value: boolean | string | undefined;
  choices: SelectOption[] | undefined;
}

interface SetupView {
  gameKey: string;
  games: Tick[];
  groups: { id: string; label: string; settings: SettingView[] }[];
}

function settingView({ key, label, choices, options, words }: AnySetting, values: Values): SettingView {
  return {
    key,
    name: t(`${label}.Name`, words?.()),
    hint: t(`${label}.Hint`, words?.()),
    value: values[key],
    choices: options?.() ?? (choices && optionsOf(choices, (id) => t(`${label}.${id}`))),
  };
}

function setupView(purpose: Purpose, values: Values): SetupView {
  const isFirstRun = purpose === "firstRun";
  const chosen = values[playedGame.key];
  const shown = games.filter(({ id }) => chosen === id || chosen === "all");
  const groups = shown.map(({ id, label, houseRules }) => ({
    id,
    label: t(label),
    settings: houseRules
      .filter(({ firstRun }) => firstRun || !isFirstRun)
      .map(({ setting }) => settingView(setting, values)),
  }));
  const settings = TABLE_SETTINGS.map((setting) => settingView(setting, values));
  return {
    gameKey: playedGame.key,
    games: Object.entries(gameChoices()).map(([id, label]) => ({ id, label: t(label), on: id === chosen })),
    groups: isFirstRun ? [...groups, { id: "table", label: t("POOL.Setup.Table"), settings }] : groups,
  };
}

export async function openSetup(purpose: Purpose): Promise<void> {
  const opened: Values = Object.fromEntries(allSettings().map((setting) => [setting.key, setting.get()]));
  const wasFast = automation.get() === "fast";
  await openPanel<Values, void, SetupView>({
    id: purpose,
    title: t(purpose === "firstRun" ? "POOL.Setup.Welcome" : "POOL.Setup.Menu.Name"),
    theme: "table",
    width: purpose === "firstRun" ? 560 : 640,
    template: purpose === "firstRun" ? "table/setup/first-run" : "table/setup/rules",
    state: { ...opened, isFast: wasFast },
    context: (values) => setupView(purpose, values),
    submit: {
      label: t(purpose === "firstRun" ? "POOL.Setup.Start" : "POOL.Setup.Save"),
      icon: "fa-solid fa-check",
      // Only what was changed here is written, so another GM's change meanwhile stays.
      async run(values) {
        for (const setting of allSettings()) {
          const value = values[setting.key];
          if (value !== undefined && value !== opened[setting.key]) await setting.set(value);
        }
        if (values.isFast !== wasFast) await automation.set(values.isFast ? "fast" : "manual");
      },
    },
  });
}
