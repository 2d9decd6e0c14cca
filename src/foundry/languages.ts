import { SYSTEM_ID } from "./system.ts";

export interface Language {
  lang: string;
  name: string;
  path: string;
}

/** Those that the system ships. */
export const languages = (): Language[] => [...game.system.languages] as Language[];

/** Foundry may list only the languages that a module translates Foundry itself into. Runs during `init`. */
export function offerLanguages(): void {
  for (const { lang, name } of languages()) CONFIG.supportedLanguages[lang] ??= name;
}

export const languageAddress = ({ path }: Language): string => `systems/${SYSTEM_ID}/${path}?${game.system.version}`;
