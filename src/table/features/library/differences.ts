// What a push would change in a copy, in words.
import { changedCopy } from "../../../foundry/item-copy.ts";
import { t } from "../../base/index.ts";
import { isSame, itemModelOf } from "../../engine/index.ts";
import { type Face, faceOf, isAlike } from "./copies.ts";
import type { LibraryRules } from "./rules.ts";

export interface Difference {
  /** Figures that it loses, and those that it gains. */
  lost: string[];
  gained: string[];
  /** Other parts that are replaced. */
  others: string[];
}

function figuresOf(item: Item, rules: LibraryRules): string[] {
  const model = itemModelOf(item);
  const uses = model?.charges.max ? [t("POOL.Library.Uses", { count: model.charges.max })] : [];
  return [item.name, ...(model?.facts() ?? []), ...rules.details(item), ...rules.costs(item, null), ...uses];
}

export function differenceOf(copy: Item, after: Face, rules: LibraryRules): Difference {
  const before = faceOf(copy);
  const changed = changedCopy(copy, structuredClone(after));
  const [old, fresh] = [figuresOf(copy, rules), figuresOf(changed, rules)];
  const lost = old.filter((figure) => !fresh.includes(figure));
  const gained = fresh.filter((figure) => !old.includes(figure));
  const { description: oldText, usage: oldUse, ...oldRest } = before.system;
  const { description, usage, ...rest } = after.system;
  const others = [
    before.img !== after.img && t("POOL.Library.Part.Picture"),
    !isSame(oldText, description) && t("POOL.Sheet.Description"),
    !isAlike({ usage: oldUse }, { usage }) && t("POOL.Library.Part.Use"),
    lost.length + gained.length === 0 && !isAlike(oldRest, rest) && t("POOL.Library.Part.Other"),
  ];
  return { lost, gained, others: others.filter((part) => part !== false) };
}
