// PDB-6's terms, as cells name them.
import { t } from "../../../table/base/index.ts";
import { heading } from "../../../table/features/index.ts";
import type { Heading } from "../../../table/rolls/index.ts";
import { commonSkills } from "../../data/skills.ts";
import { isSkill } from "../../rules/skills.ts";
import { rulebookName } from "../../settings.ts";

export type Option<Id extends string> = Heading & { id: Id };

/** A column, by its label's key. */
export const head = (id: string, key: string): Heading => heading(id, t(key), `PDB6.Import.Also.${id}`);

/** `family` is the start of their labels' keys. */
export const terms = <Id extends string>(ids: readonly Id[], family: string): Option<Id>[] =>
  ids.map((id) => ({ ...heading(id, t(family + id), `PDB6.Import.Term.${id}`), id }));

/** One that the GM has renamed still answers to the rulebook's name. */
export const skillTerms = (): Heading[] =>
  commonSkills().map(({ id, name }) => ({ id, label: name, aliases: isSkill(id) ? [rulebookName(id)] : [] }));
