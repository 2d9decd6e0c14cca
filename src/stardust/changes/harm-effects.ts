// What a new harm does: what is written on it, or else what the library says of its name, or else the default.
import { t } from "../../table/base/index.ts";
import { type HarmEffects, harmEffects } from "../data/library.ts";
import type { Found } from "../rules/consequences.ts";
import { type HarmKind, type Tier, TIERS } from "../rules/harms.ts";
import { type Meter, THRESHOLD_HARM_KIND } from "../rules/meters.ts";

export type { Found };

export const thresholdHarmName = (meter: Meter, tier: Tier): string =>
  t(meter === "stress" ? `STARDUST.StressHarm.${tier}` : `STARDUST.StrainHarm.${tier}`);

export const defaultHarmName = (kind: HarmKind): string => t(`STARDUST.DefaultHarm.${kind}`);

/** For every tier, since an Undo of something earlier can change which thresholds are crossed and where a harm lands. */
export function findHarms(meters: readonly Meter[], kind?: HarmKind, name = ""): Found {
  const found: Found = {};
  const keep = (role: keyof Found, effects: HarmEffects | undefined): void => {
    if (effects) found[role] = effects;
  };
  keep("named", harmEffects(name));
  const kinds = [...meters.map((meter) => THRESHOLD_HARM_KIND[meter]), ...(kind ? [kind] : [])];
  for (const tier of TIERS) {
    for (const meter of meters) keep(`${meter}-${tier}`, harmEffects(thresholdHarmName(meter, tier)));
    for (const one of kinds) keep(`${one}-${tier}`, harmEffects(defaultHarmName(one), tier));
  }
  return found;
}
