import { SYSTEM_ID } from "./system.ts";

// Keys are built from each game's descriptor, so they cannot be listed for the declared types.
interface LooseSettings {
  settings: Map<string, { config: boolean }>;
  menus: Map<string, object>;
  register(scope: string, key: string, config: object): void;
  registerMenu(scope: string, key: string, config: object): void;
  get(scope: string, key: string): unknown;
  set(scope: string, key: string, value: unknown): Promise<unknown>;
}

const settings = (): LooseSettings => game.settings as unknown as LooseSettings;

export interface SettingSpec<T> {
  key: string;
  scope: "world" | "user" | "client";
  initial: T;
  /** A language key with `Name`, `Hint` and one entry per choice beneath it. Without it the setting is internal. */
  label?: string;
  choices?: readonly string[];
  /** Choices whose language keys lie elsewhere. */
  choiceLabels?: Record<string, string>;
  /** For a window of our own: translated choices that the world can change, in place of `choices`. */
  options?: () => { id: string; label: string }[];
  /** For a window of our own: what fills the gaps in its name and hint. */
  words?: () => Record<string, string>;
  /** False keeps a labelled setting out of Foundry's list, for a window of our own. */
  listed?: boolean;
  onChange?: () => void;
}

export interface Setting<T> extends SettingSpec<T> {
  register(): void;
  get(): T;
  set(value: T): Promise<void>;
}

export function defineSetting<T extends boolean | number | string | object>(spec: SettingSpec<T>): Setting<T> {
  const { key, scope, initial, label, choices, listed = true, onChange } = spec;
  return {
    ...spec,
    register: () =>
      settings().register(SYSTEM_ID, key, {
        scope,
        default: initial,
        type: initial.constructor,
        config: label !== undefined && listed,
        ...(label && { name: `${label}.Name`, hint: `${label}.Hint` }),
        ...(choices && { choices: Object.fromEntries(choices.map((one) => [one, `${label}.${one}`])) }),
        ...(spec.choiceLabels && { choices: spec.choiceLabels }),
        ...(onChange && { onChange }),
      }),
    get: () => settings().get(SYSTEM_ID, key) as T,
    async set(value) {
      await settings().set(SYSTEM_ID, key, value);
    },
  };
}

const menus = new Map<string, () => unknown>();

/** Does what a menu's button in the settings does. */
export const openMenu = (key: string): unknown => game.user.isGM && menus.get(key)?.();

/** A button in the settings, usually for GMs only. `label` is a language key with `Name`, `Label` and `Hint` beneath it. */
export function registerMenu(key: string, label: string, icon: string, open: () => unknown, restricted = true): void {
  menus.set(key, open);
  // Foundry wants an application class; this one only hands over to a window that loads on demand.
  class Launcher extends foundry.applications.api.ApplicationV2 {
    override async render(): Promise<this> {
      await open();
      return this;
    }
  }
  const texts = { name: `${label}.Name`, label: `${label}.Label`, hint: `${label}.Hint` };
  settings().registerMenu(SYSTEM_ID, key, { ...texts, icon, type: Launcher, restricted });
}

/** Notes the settings and menus whose keys begin so. The call that it returns puts them in Foundry's list, or not. */
export function listingOf(prefix: string): (isListed: boolean) => void {
  const { settings: all, menus: buttons } = settings();
  const isOurs = ([id]: [string, object]): boolean => id.startsWith(`${SYSTEM_ID}.${prefix}`);
  const rows = [...all].filter((row) => isOurs(row) && row[1].config);
  const ours = [...buttons].filter(isOurs);
  return (isListed) => {
    for (const [, row] of rows) row.config = isListed;
    for (const [id, menu] of ours) {
      if (isListed) buttons.set(id, menu);
      else buttons.delete(id);
    }
  };
}
