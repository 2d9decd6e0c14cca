// What the harms and statuses that a page names will do.
import { t } from "../../../../table/base/index.ts";
import { SECRET, isOffered } from "../../../../table/engine/index.ts";
import { stated } from "../../../../table/features/index.ts";
import type { PaperOptions } from "../../../../table/ui/index.ts";
import { describeModifiers } from "../../../data/labels.ts";
import type { HarmEffects } from "../../../data/library.ts";

export const effectWords = ({ modifiers, removal }: HarmEffects): string[] =>
  stated([describeModifiers(modifiers), removal && t("STARDUST.Fact.Removal", { removal })]);

/** A library entry that the GM keeps from the players is not spelled out on a page for one. */
export function unlessKept(entry: { parent: Item } | null, { isForGm }: PaperOptions, words: string[]): string[] {
  if (!entry || isForGm) return words;
  const isKept = !isOffered(entry.parent) || foundry.utils.getProperty(entry.parent, SECRET) === true;
  return isKept ? [t("STARDUST.Paper.AskGm")] : words;
}
