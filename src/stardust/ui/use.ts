// Stardust's side of using an item.
import { systemOf } from "../../foundry/documents.ts";
import { Refusal } from "../../table/base/index.ts";
import { libraryNames } from "../../table/engine/index.ts";
import type { UseRules } from "../../table/rolls/index.ts";
import { harmFromPreset } from "../changes/harms.ts";
import { statusFromPreset } from "../changes/statuses.ts";
import { skillCalled } from "../checks/skills.ts";
import { draftCheck } from "../checks/treatment.ts";
import { creatureFor } from "../data/creature.ts";
import { SkillModel } from "../data/items.ts";
import { harmCalled, statusCalled } from "../data/library.ts";
import { WeaponModel } from "../data/weapon.ts";
import { DEFAULT_EFFORT, DEFAULT_TARGET } from "../rules/check.ts";
import { isStat } from "../rules/stats.ts";
import { rollCheck } from "./roll.ts";

function entryFor<M>(item: Item, find: (name: string) => M | null, name: string): M {
  const entry = find(name);
  if (!entry) throw new Refusal("POOL.Use.NotInLibrary", { item: item.name, name });
  return entry;
}

export const uses: UseRules = {
  ownRoll(item) {
    if (systemOf(item, WeaponModel)) return "action";
    return systemOf(item, SkillModel) ? "check" : "";
  },
  cost: (_item, amounts) => (Object.keys(amounts).length > 0 ? amounts : null),
  effect: (item, { amounts, gives, ends, status, harm }) => ({
    ...amounts,
    ...(gives && { condition: gives }),
    ...(ends && { ends }),
    ...(status && { status: statusFromPreset(entryFor(item, statusCalled, status)) }),
    ...(harm && { harm: harmFromPreset(entryFor(item, harmCalled, harm)), isCopy: true }),
  }),
  library: () => ({ status: libraryNames("stardustStatus"), harm: libraryNames("stardustHarm") }),
  roll(actor, { subject, aid, dials: { effort = DEFAULT_EFFORT, needed = DEFAULT_TARGET } }, options) {
    const creature = creatureFor(actor);
    const stat = isStat(subject) ? subject : "";
    const item = options.use?.item.name ?? "";
    const draft = draftCheck(creature, { stat, skill: skillCalled(creature, aid), effort, target: needed, item });
    return rollCheck(creature, draft, options);
  },
};
