import { plainTyping } from "../../../math/names.ts";
import { Refusal } from "../../../table/base/index.ts";
import { isSame } from "../../../table/engine/index.ts";
import {
  choiceColumn,
  excerpt,
  findOption,
  flagColumn,
  labelOf,
  noOption,
  numberColumn,
  readFigure,
  readFlag,
  readOption,
  readWords,
  textColumn,
  withDashForTo,
  wordsOf,
} from "../../../table/features/index.ts";
import type { Column } from "../../../table/rolls/index.ts";
import { usualReach, WEAPON_FLAGS, type WeaponData } from "../../data/weapon.ts";
import { type Bracket, BRACKETS, rangeBracket } from "../../rules/range.ts";
import { ALIEN_BUILDS, WEAR } from "../../rules/weapon.ts";
import { modifiersColumn } from "./modifiers.ts";
import { outcomeColumns } from "./outcomes.ts";
import { head, statTerms, terms } from "./words.ts";

/** `Melee`, `Point-Blank - Close`, `Close to Far` or `3-50 m`. It also says whether the weapon is ranged. */
function rangeColumn(): Column<WeaponData> {
  const brackets = terms(BRACKETS, "STARDUST.Bracket.");
  const metres = (text: string): number =>
    readFigure(text, { min: 0, fractions: true }, wordsOf("POOL.Import.Word.Metres"));
  const endOf = (text: string): Bracket | undefined =>
    /^\d/.test(text) && !text.includes("-") ? rangeBracket(metres(text)) : findOption(text, brackets)?.id;

  function endsOf(text: string): Bracket[] {
    // Point-Blank has a dash of its own, so each is tried.
    const dashed = withDashForTo(text);
    const cuts = [...dashed.matchAll(/[-/,]/g)].map(({ index }) => [dashed.slice(0, index), dashed.slice(index + 1)]);
    for (const parts of [...cuts, [text]]) {
      const ends = parts.flatMap((part) => endOf(part.trim()) ?? []);
      if (ends.length === parts.length) return ends;
    }
    if (cuts.length > 0)
      throw new Refusal("STARDUST.Import.Range", {
        text: excerpt(text),
        choices: brackets.map(({ label }) => label).join(", "),
      });
    return [readOption(text, brackets).id];
  }

  return {
    ...head("range", "STARDUST.Import.Column.Range"),
    read(cell, { system }) {
      const ends = endsOf(
        plainTyping(readWords(cell))
          .replace(/(?<=\d),(?=\d{3})/g, "")
          .replace(/(?<=\d),(?=\d)/g, "."),
      );
      const [near = "melee", far = near] = BRACKETS.filter((bracket) => ends.includes(bracket));
      system.effective = { near, far };
      system.ranged = near !== "melee" || BRACKETS.indexOf(far) > BRACKETS.indexOf("pointBlank");
    },
    write: ({ system: { effective } }) =>
      [...new Set([effective.near, effective.far])].map((end) => labelOf(end, brackets)).join(" - "),
  };
}

/** As on the sheet, a range that was left as usual follows. */
const rangedColumn = (): Column<WeaponData> => ({
  ...flagColumn(head("isRanged", "STARDUST.Weapon.Ranged"), "ranged"),
  read(cell, { system }) {
    const ranged = readFlag(cell);
    if (system.ranged && !ranged && isSame(system.effective, usualReach(true))) system.effective = usualReach(false);
    system.ranged = ranged;
  },
});

export const weaponColumns = (): Column<WeaponData>[] => [
  textColumn(head("skill", "STARDUST.Import.Column.Skill")),
  choiceColumn(head("stat", "STARDUST.Field.stat"), [...statTerms(), noOption(...wordsOf("STARDUST.Import.Usual"))]),
  numberColumn(head("fixedPool", "STARDUST.Weapon.FixedPool")),
  numberColumn(head("accuracy", "STARDUST.Field.accuracy")),
  rangeColumn(),
  rangedColumn(),
  numberColumn(head("blast", "POOL.Blast.Radius"), "blast", "POOL.Import.Word.Metres"),
  ...terms(WEAPON_FLAGS, "STARDUST.WeaponFlag.").map((flag) => flagColumn(flag)),
  choiceColumn(head("alien", "STARDUST.Import.Column.Alien"), [
    ...terms(ALIEN_BUILDS, "STARDUST.WeaponState."),
    noOption(),
  ]),
  choiceColumn(head("wear", "STARDUST.Import.Column.Wear"), [...terms(WEAR, "STARDUST.WeaponState."), noOption()]),
  flagColumn(head("natural", "STARDUST.Library.Natural")),
  ...outcomeColumns(),
  modifiersColumn(),
];
