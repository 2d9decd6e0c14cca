// `Pool +1 (skill: First Aid), Dex -1, Effort -1 (in the dark)`.
import { Refusal, t } from "../../../table/base/index.ts";
import {
  asEntries,
  asMember,
  findOption,
  heading,
  labelOf,
  readAmount,
  readList,
  readOption,
  readWords,
  signedFigure,
  splitBrackets,
  splitLabel,
  unquoted,
  wordsOf,
} from "../../../table/features/index.ts";
import type { CellReader, Column, Heading } from "../../../table/rolls/index.ts";
import type { ModifierEntry } from "../../data/fields.ts";
import { affectsLabel } from "../../data/labels.ts";
import { LIMITS } from "../../rules/limits.ts";
import { MODIFIABLE, type Modifier, type Scope, SCOPES } from "../../rules/modifiers.ts";
import { TAGS } from "../../rules/stats.ts";
import { groupTerms, head, type Option, statTerms, terms } from "./words.ts";

type Subject = Pick<Modifier, "scope" | "subject">;

function scopeTerm(id: Scope): Option<Scope> {
  const [label = "", ...aliases] = wordsOf(`STARDUST.Import.Scope.${id}`);
  return { id, label, aliases: [...aliases, ...wordsOf(`STARDUST.Scope.${id}`)] };
}

export function modifiersColumn(): Column<{ modifiers: ModifierEntry[] }> {
  const parts = MODIFIABLE.map((id) => ({ ...heading(id, affectsLabel(id), `STARDUST.Import.Also.${id}`), id }));
  const scopes = SCOPES.map(scopeTerm);
  const subjects: Partial<Record<Scope, Heading[]>> = {
    stat: statTerms(),
    tag: terms(TAGS, "STARDUST.Tag."),
    group: groupTerms(),
  };

  /** As sheets show it, with no word for its scope. */
  function guessSubject(words: string, reader: CellReader): Subject {
    for (const scope of SCOPES) {
      const option = findOption(words, subjects[scope] ?? []);
      if (option) return { scope, subject: option.id };
    }
    const skill = reader.find(["stardustSkill"], words);
    if (!skill) reader.note(t("STARDUST.Import.Situational", { words }));
    return skill ? { scope: "skill", subject: skill.name } : { scope: "situational", subject: words };
  }

  function readSubject(inside: string, reader: CellReader): Subject {
    const [word = "", typed = ""] = splitLabel(inside) ?? [];
    const scope = findOption(word, scopes)?.id;
    if (inside === "" || findOption(inside, scopes)?.id === "always") return { scope: "always", subject: "" };
    if (!scope) return guessSubject(readWords(unquoted(inside)), reader);
    const options = subjects[scope];
    return { scope, subject: options && typed ? readOption(typed, options).id : readWords(unquoted(typed)) };
  }

  function readModifier(typed: string, reader: CellReader): Modifier {
    const [change, inside = ""] = splitBrackets(typed, "(");
    if (!/\d/.test(change)) throw new Refusal("STARDUST.Import.Modifier", { text: readWords(typed) });
    const [{ id }, value] = readAmount(change, parts, { min: -LIMITS.amount, max: LIMITS.amount });
    return { affects: id, value, ...readSubject(inside, reader) };
  }

  function writeModifier({ affects, value, scope, subject }: Modifier): string {
    const change = `${affectsLabel(affects)} ${signedFigure(value)}`;
    if (scope === "always") return change;
    return `${change} (${labelOf(scope, scopes)}: ${asMember(labelOf(subject, subjects[scope] ?? []))})`;
  }

  return {
    ...head("modifiers", "STARDUST.Modifier.Heading"),
    shape: "list",
    read(cell, { system }, reader) {
      system.modifiers = asEntries(readList(cell).map((typed) => readModifier(typed, reader)));
    },
    write: ({ system }) => system.modifiers.map(writeModifier).join(", "),
  };
}
