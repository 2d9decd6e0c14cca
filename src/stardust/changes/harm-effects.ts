// What a new harm does: what is written on it, or else what the library says of its name, or else the default.
import { languages } from "../../foundry/languages.ts";
import { t, textIn, wordsFor } from "../../table/base/index.ts";
import { harmCalled, type HarmEffects, harmEffects } from "../data/library.ts";
import type { Found } from "../rules/consequences.ts";
import { type Harm, type HarmKind, type Tier, TIERS } from "../rules/harms.ts";
import { type Meter, THRESHOLD_HARM_KIND } from "../rules/meters.ts";

export type { Found };

const thresholdKey = (meter: Meter, tier: Tier): string =>
  meter === "stress" ? `STARDUST.StressHarm.${tier}` : `STARDUST.StrainHarm.${tier}`;

const defaultKey = (kind: HarmKind): string => `STARDUST.DefaultHarm.${kind}`;

export const thresholdHarmName = (meter: Meter, tier: Tier): string => t(thresholdKey(meter, tier));

export const defaultHarmName = (kind: HarmKind): string => t(defaultKey(kind));

export const isDefaultHarmName = (name: string, kind: HarmKind): boolean => wordsFor(defaultKey(kind)).includes(name);

/** In the language in which the step was first played, so that a GM with another can play it again exactly. */
export const usualHarmName = (cause: Meter | null | undefined, { kind, tier }: Harm, found?: Found): string =>
  textIn(found?.language ?? "en", cause ? thresholdKey(cause, tier) : defaultKey(kind));

/** The library's entry may be named in any language. */
const libraryName = (key: string, tier?: Tier): string => wordsFor(key).find((name) => harmCalled(name, tier)) ?? "";

export const thresholdEntryName = (meter: Meter, tier: Tier): string => libraryName(thresholdKey(meter, tier));

export const defaultEntryName = (kind: HarmKind, tier: Tier): string => libraryName(defaultKey(kind), tier);

/** For every tier, since an Undo of something earlier can change which thresholds are crossed and where a harm lands. */
export function findHarms(meters: readonly Meter[], kind?: HarmKind, name = ""): Found {
  const { lang } = game.i18n;
  const found: Found = lang !== "en" && languages().some((one) => one.lang === lang) ? { language: lang } : {};
  const keep = (role: Exclude<keyof Found, "language">, effects: HarmEffects | undefined): void => {
    if (effects) found[role] = effects;
  };
  keep("named", harmEffects(name));
  const kinds = [...meters.map((meter) => THRESHOLD_HARM_KIND[meter]), ...(kind ? [kind] : [])];
  for (const tier of TIERS) {
    for (const meter of meters) keep(`${meter}-${tier}`, harmEffects(thresholdEntryName(meter, tier)));
    for (const one of kinds) keep(`${one}-${tier}`, harmEffects(defaultEntryName(one, tier), tier));
  }
  return found;
}
