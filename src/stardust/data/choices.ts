import { recordOf, t } from "../../table/base/index.ts";
import { DURATION_UNITS } from "../rules/duration.ts";
import { HARM_KINDS, TIERS } from "../rules/harms.ts";
import { BRACKETS } from "../rules/range.ts";
import { ACTIVITIES } from "../rules/recovery.ts";
import { STATS, TAGS } from "../rules/stats.ts";

type Choices = Record<string, string>;

/** The contents of every drop-down list of rules terms, for `selectOptions`. */
export const choices = (): Record<
  "stats" | "tags" | "tiers" | "kinds" | "brackets" | "activities" | "units",
  Choices
> => ({
  stats: recordOf(STATS, (id) => t(`STARDUST.Stat.${id}`)),
  tags: recordOf(TAGS, (id) => t(`STARDUST.Tag.${id}`)),
  tiers: recordOf(TIERS, (id) => t(`STARDUST.Tier.${id}`)),
  kinds: recordOf(HARM_KINDS, (id) => t(`STARDUST.Kind.${id}`)),
  brackets: recordOf(BRACKETS, (id) => t(`STARDUST.Bracket.${id}`)),
  activities: recordOf(ACTIVITIES, (id) => t(`STARDUST.Activity.${id}`)),
  units: recordOf(DURATION_UNITS, (id) => t(`STARDUST.Unit.${id}`)),
});

export interface Option {
  value: string;
  label: string;
  selected: boolean;
}

/** For the `stardust/options` partial, which keeps users' names as text. */
export const optionsOf = (all: Choices, current: string): Option[] =>
  Object.entries(all).map(([value, label]) => ({ value, label, selected: value === current }));
