// `major Gunshot Wound, 10 Strain + Str, 2 Stress, Status: Poisoned`.
import { Refusal, t } from "../../../table/base/index.ts";
import {
  asMember,
  excerpt,
  findOption,
  labelOf,
  readFigure,
  readList,
  readOption,
  readWords,
  refusalOf,
  splitAmount,
  splitBrackets,
  splitLabel,
  unquoted,
  withHint,
} from "../../../table/features/index.ts";
import type { Column, Lookup } from "../../../table/rolls/index.ts";
import type { WeaponData, WeaponOutcome } from "../../data/weapon.ts";
import { CONDITIONS } from "../../rules/conditions.ts";
import { HARM_KINDS, type HarmKind, TIERS } from "../../rules/harms.ts";
import { HIT_QUALITIES } from "../../rules/hit.ts";
import { LIMITS } from "../../rules/limits.ts";
import { METERS } from "../../rules/meters.ts";
import { head, statTerms, terms } from "./words.ts";

/** As the weapon's sheet has them. */
const LONGEST = { name: 40, note: 100 };
const AMOUNT = { min: 0, max: LIMITS.amount };

const NOTHING: WeaponOutcome = {
  tier: "",
  kind: "physical",
  name: "",
  lethal: false,
  strain: 0,
  strainStat: "",
  stress: 0,
  note: "",
  status: "",
  condition: "",
};

type Part = Partial<WeaponOutcome>;

/** The words of an outcome. Each `read` gives undefined for a part that is not its own. */
class Outcomes {
  readonly #tiers = terms(TIERS, "STARDUST.Tier.");
  readonly #kinds = terms(HARM_KINDS, "STARDUST.Kind.");
  readonly #meters = terms(METERS, "STARDUST.Meter.");
  readonly #conditions = terms(CONDITIONS, "STARDUST.Condition.");
  readonly #stats = statTerms();
  readonly #lethal = head("lethal", "STARDUST.Field.lethal");
  readonly #labels = [
    head("name", "STARDUST.Field.harm"),
    head("kind", "STARDUST.Field.kind"),
    head("status", "STARDUST.Field.status"),
    head("condition", "STARDUST.Import.Column.Condition"),
    head("note", "STARDUST.Import.Column.Note"),
  ];

  #presetOf(name: string, lookup: Lookup): Part {
    const { tier, kind } = (lookup.find(["stardustHarm"], name)?.copy().system ?? {}) as Part;
    return tier && kind ? { tier, kind } : {};
  }

  #usualKind(name: string, lookup: Lookup): HarmKind {
    return this.#presetOf(name, lookup).kind ?? NOTHING.kind;
  }

  #readLabelled(typed: string): Part | undefined {
    const [label = "", value = ""] = splitLabel(typed) ?? [];
    const id = findOption(label, this.#labels)?.id;
    if (id === "kind") return { kind: readOption(value, this.#kinds).id };
    if (id === "condition") return { condition: readOption(value, this.#conditions).id };
    return id && { [id]: readWords(unquoted(value), id === "status" ? undefined : LONGEST[id]) };
  }

  /** `10 Strain`, `Stress 2`, `10 Strain + Str` or `10 + Str Strain`. */
  #readAmount(typed: string): Part | undefined {
    const [added = "", word = ""] = /\+\s*(\p{L}+)/u.exec(typed) ?? [];
    const stat = findOption(word, this.#stats)?.id;
    const [words = "", number = ""] = splitAmount(stat ? typed.replace(added, "") : typed) ?? [];
    const meter = findOption(words, this.#meters)?.id;
    if (!meter || (stat && meter !== "strain")) return undefined;
    return { [meter]: readFigure(number, AMOUNT), ...(stat && { strainStat: stat }) };
  }

  /** `major`, `major Gunshot Wound`, `major mental Terror`, `major Terror (mental)` or `Terror (major, mental)`. */
  #readHarm(typed: string, lookup: Lookup): Part | undefined {
    const [before, inside = ""] = splitBrackets(typed, "(");
    const marks = readList(inside);
    const isMarked = marks.every((mark) => findOption(mark, [...this.#tiers, ...this.#kinds]));
    const words = (isMarked ? before : typed).split(/\s+/);
    const take = <Id extends string>(options: ReturnType<typeof terms<Id>>, mayLead: boolean): Id | undefined => {
      const marked = isMarked ? marks.map((mark) => findOption(mark, options)).find(Boolean) : undefined;
      const leading = marked || !mayLead || words[0]?.startsWith('"') ? undefined : findOption(words[0] ?? "", options);
      if (leading) words.shift();
      return (marked ?? leading)?.id;
    };
    const tier = take(this.#tiers, true);
    // With a capital it is part of the name, as in Mental Block.
    const kind = take(this.#kinds, words.length === 1 || words[0] === words[0]?.toLowerCase());
    if (!tier) return undefined;
    const name = readWords(unquoted(words.join(" ")), LONGEST.name);
    // A comma was left out.
    if (!words[0]?.startsWith('"') && this.#readAmount(words.slice(-2).join(" ")))
      throw new Refusal("STARDUST.Import.Outcome", { text: excerpt(typed) });
    return { tier, name, kind: kind ?? this.#usualKind(name, lookup) };
  }

  #readName(typed: string, lookup: Lookup): Part | undefined {
    if (findOption(typed, [this.#lethal])) return { lethal: true };
    const condition = findOption(typed, this.#conditions)?.id;
    if (condition) return { condition };
    const entry = lookup.find(["stardustHarm", "stardustStatus"], typed);
    if (entry?.type === "stardustStatus") return { status: entry.name };
    return entry && { name: entry.name, ...this.#presetOf(entry.name, lookup) };
  }

  read(cell: string, lookup: Lookup): WeaponOutcome {
    const outcome: Part = {};
    for (const typed of readList(cell).map((one) => readWords(one))) {
      const part =
        this.#readLabelled(typed) ??
        this.#readAmount(typed) ??
        this.#readHarm(typed, lookup) ??
        this.#readName(typed, lookup);
      const message = t("STARDUST.Import.Outcome", { text: excerpt(typed) });
      if (!part) throw refusalOf(withHint(message, lookup.nearest(["stardustHarm", "stardustStatus"], typed)));
      const isAgain = Object.keys(part).some((key) => key !== "kind" && key in outcome);
      if (isAgain) throw new Refusal("STARDUST.Import.OutcomeTwice", { text: excerpt(typed) });
      Object.assign(outcome, part);
    }
    return { ...NOTHING, ...outcome };
  }

  write(outcome: WeaponOutcome, lookup: Lookup): string {
    const { tier, kind, name, lethal, strain, strainStat, stress, status, condition, note } = outcome;
    const labelled = (id: string, value: string): string => value && `${labelOf(id, this.#labels)}: ${asMember(value)}`;
    const kindLabel = labelOf(kind, this.#kinds);
    const words = name.split(" ");
    const isMistakable = findOption(words[0] ?? "", this.#kinds) ?? this.#readAmount(words.slice(-2).join(" "));
    const saysKind = kind !== NOTHING.kind || kind !== this.#usualKind(name, lookup);
    const harm = [
      labelOf(tier, this.#tiers),
      isMistakable && asMember(name) === name ? `"${name}"` : asMember(name),
      saysKind && `(${kindLabel})`,
    ];
    const added = strainStat && ` + ${labelOf(strainStat, this.#stats)}`;
    return [
      tier ? harm.filter(Boolean).join(" ") : labelled("name", name),
      !tier && kind !== NOTHING.kind && labelled("kind", kindLabel),
      lethal && this.#lethal.label,
      (strain > 0 || added) && `${strain} ${labelOf("strain", this.#meters)}${added}`,
      stress > 0 && `${stress} ${labelOf("stress", this.#meters)}`,
      labelled("status", status),
      labelled("condition", condition && labelOf(condition, this.#conditions)),
      labelled("note", note),
    ]
      .filter(Boolean)
      .join(", ");
  }
}

export function outcomeColumns(): Column<WeaponData>[] {
  const outcomes = new Outcomes();
  return terms(HIT_QUALITIES, "STARDUST.Quality.").map((quality) => ({
    ...quality,
    shape: "list",
    read: (cell, { system }, reader) => void (system.outcomes[quality.id] = outcomes.read(cell, reader)),
    write: ({ system }, lookup) => outcomes.write(system.outcomes[quality.id], lookup),
  }));
}
