import { t } from "../../table/base/index.ts";
import { optionsOf, type SelectOption } from "../../table/ui/index.ts";
import { DURATION_UNITS } from "../rules/duration.ts";
import { HARM_KINDS, TIERS } from "../rules/harms.ts";
import { BRACKETS } from "../rules/range.ts";
import { ACTIVITIES } from "../rules/recovery.ts";
import { STATS, TAGS } from "../rules/stats.ts";

export type Choices = Record<
  "stats" | "tags" | "tiers" | "kinds" | "brackets" | "activities" | "units",
  SelectOption[]
>;

/** The contents of every drop-down list of rules terms. */
export const choices = (): Choices => ({
  stats: optionsOf(STATS, (id) => t(`STARDUST.Stat.${id}`)),
  tags: optionsOf(TAGS, (id) => t(`STARDUST.Tag.${id}`)),
  tiers: optionsOf(TIERS, (id) => t(`STARDUST.Tier.${id}`)),
  kinds: optionsOf(HARM_KINDS, (id) => t(`STARDUST.Kind.${id}`)),
  brackets: optionsOf(BRACKETS, (id) => t(`STARDUST.Bracket.${id}`)),
  activities: optionsOf(ACTIVITIES, (id) => t(`STARDUST.Activity.${id}`)),
  units: optionsOf(DURATION_UNITS, (id) => t(`STARDUST.Unit.${id}`)),
});

/** The option with no value. */
export const blankOption = (key: string): SelectOption => ({ id: "", label: t(key) });
