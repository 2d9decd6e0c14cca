import { type Phrase, say, t } from "../../../table/base/index.ts";

function shorten(line: Phrase): string {
  const { line: told, name = "", harm } = line.data ?? {};
  if (typeof told === "object") return shorten(told);
  if (typeof harm === "object") return t("STARDUST.Receipt.BriefHarm", { name, ...harm.data });
  // A meter stays on one row with its figures.
  return line.key === "STARDUST.Receipt.Meter" ? say(line).replaceAll(" ", "\u00a0") : say(line);
}

/** What a blow comes to. The Strain that armour stopped, and a harm's kind and effects, are left to the fold. */
export const brief = (lines: readonly Phrase[]): string =>
  lines
    .filter(({ key }) => key !== "STARDUST.Receipt.Armour" || lines.length === 1)
    .map(shorten)
    .join("\u00a0· ");
