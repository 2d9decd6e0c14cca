// PDB-6's terms, as cells name them.
import { wordsFor } from "../../../table/base/index.ts";
import { keyedHeading } from "../../../table/features/index.ts";
import type { Heading } from "../../../table/rolls/index.ts";
import { commonSkills } from "../../data/skills.ts";
import { isSkill } from "../../rules/skills.ts";

export type Option<Id extends string> = Heading & { id: Id };

/** A column, by its label's key. */
export const head = (id: string, key: string): Heading => keyedHeading(id, key, `PDB6.Import.Also.${id}`);

/** `family` is the start of their labels' keys. */
export const terms = <Id extends string>(ids: readonly Id[], family: string): Option<Id>[] =>
  ids.map((id) => ({ ...keyedHeading(id, family + id, `PDB6.Import.Term.${id}`), id }));

/** One that the GM has renamed still answers to the rulebook's name. */
export const skillTerms = (): Heading[] =>
  commonSkills().map(({ id, name }) => ({ id, label: name, aliases: isSkill(id) ? wordsFor(`PDB6.Skill.${id}`) : [] }));
