// Stardust's terms, as cells name them.
import { heading, keyedHeading } from "../../../table/features/index.ts";
import type { Heading } from "../../../table/rolls/index.ts";
import { STATS } from "../../rules/stats.ts";
import { groupName, skillGroups } from "../../settings.ts";

export type Option<Id extends string> = Heading & { id: Id };

/** A column or an option, by its label's key. */
export const head = <Id extends string>(id: Id, key: string): Option<Id> => ({
  ...keyedHeading(id, key, `STARDUST.Import.Also.${id}`),
  id,
});

/** `family` is the start of their labels' keys. */
export const terms = <Id extends string>(ids: readonly Id[], family: string): Option<Id>[] =>
  ids.map((id) => head(id, family + id));

export const statTerms = (): Option<(typeof STATS)[number]>[] => terms(STATS, "STARDUST.Stat.");

/** Removed groups too, since characters keep their points in them. */
export const groupTerms = (): Heading[] =>
  skillGroups
    .get()
    .toSorted((a, b) => Number(!!a.removed) - Number(!!b.removed))
    .map((group) => heading(group.id, groupName(group), group.name ? "" : `STARDUST.StarterGroup.${group.id}`));
