// What the controls of a character sheet do.
import { createEmbedded, deleteEmbedded, type Patch, saveSystem, systemOf } from "../../../foundry/documents.ts";
import { phrase, readEntry, readNumber, Refusal, signed, t } from "../../../table/base/index.ts";
import { applyChange } from "../../../table/cards/index.ts";
import { sourceOf } from "../../../table/engine/index.ts";
import { pasteIntoSheet } from "../../../table/features/index.ts";
import { readEdit, saveField, type Sheet, type SheetAction, type SheetView } from "../../../table/ui/index.ts";
import { blowOrder } from "../../changes/blow.ts";
import { entryOf } from "../../changes/harms.ts";
import { removeStatus, setCondition } from "../../changes/statuses.ts";
import type { CreatureData, HarmEntry, StatData } from "../../data/creature-data.ts";
import { creatureFor } from "../../data/creature.ts";
import { SkillModel, SpeciesModel } from "../../data/items.ts";
import { isCondition } from "../../rules/conditions.ts";
import { tierBelow, TIERS } from "../../rules/harms.ts";
import { LIMITS } from "../../rules/limits.ts";
import { METERS } from "../../rules/meters.ts";
import { parseStat } from "../../rules/stats.ts";
import { requireNewSkill } from "./new-skill.ts";

const loadHarms = (): Promise<typeof import("../tools/harm.ts")> => import("../tools/harm.ts");
const loadStatuses = (): Promise<typeof import("../tools/status.ts")> => import("../tools/status.ts");

const idAt = (target: HTMLElement): string => target.closest<HTMLElement>("[data-id]")?.dataset.id ?? "";
const harmAt = (sheet: Sheet<Actor>, target: HTMLElement): HarmEntry =>
  entryOf(creatureFor(sheet.document).toObject().harms, idAt(target));

export const CREATURE_ACTIONS: Record<string, SheetAction<Actor>> = {
  paste: pasteIntoSheet,
  addSkill: async (sheet) => (await import("./add-skill.ts")).addSkill(sheet),
  browse: async (sheet, { dataset: { list = "" } }) => (await import("../tools/library.ts")).browse(sheet, list),
  addHarm: async ({ document }, { dataset }) =>
    (await loadHarms()).askNewHarm(
      [document],
      TIERS.find((tier) => tier === dataset.tier),
    ),
  editHarm: async (sheet, target) => (await loadHarms()).askHarmEdit(sheet.document, harmAt(sheet, target)),
  removeHarm: async ({ document }, target) => (await loadHarms()).clearHarm(document, idAt(target)),
  async downgradeHarm(sheet, target) {
    const { rewriteHarm } = await loadHarms();
    const harm = harmAt(sheet, target);
    return rewriteHarm(sheet.document, harm, { ...harm, tier: tierBelow(harm.tier) ?? harm.tier });
  },
  addStatus: async ({ document }) => (await loadStatuses()).askStatus([document]),
  editStatus: async (sheet, target) =>
    (await loadStatuses()).askStatus(
      [sheet.document],
      entryOf(creatureFor(sheet.document).toObject().statuses, idAt(target)),
    ),
  removeStatus: ({ document }, target) =>
    applyChange(document, removeStatus.order({ id: idAt(target) }), phrase("STARDUST.Field.status")),
  toggleCondition({ document }, target) {
    const id = idAt(target);
    if (!isCondition(id)) return;
    const active = !creatureFor(document).conditions.includes(id);
    return applyChange(document, setCondition.order({ id, active }));
  },
  passTime: async ({ document }) => (await import("../tools/rest.ts")).askPassTime([document]),
  editGroups: async () => (await import("../tools/skill-groups.ts")).editSkillGroups(),
};

/** `+10` and `-10`, alone or after the present value, go through the rules; a plain number only corrects. */
function typeIntoGauge(sheet: Sheet<Actor>, control: HTMLInputElement): Promise<unknown> {
  const creature = creatureFor(sheet.document);
  const meter = METERS.find((id) => id === idAt(control)) ?? "stress";
  const label = t(`STARDUST.Meter.${meter}`);
  const { amount, isChange } = readEntry(control, { label, min: -Infinity, max: Infinity });
  if (isChange) {
    const title = phrase("STARDUST.Receipt.Amount", {
      meter: phrase(`STARDUST.Meter.${meter}`),
      amount: signed(amount),
    });
    return applyChange(sheet.document, blowOrder({ [meter]: readNumber(amount, { label }) }), title);
  }
  const max = meter === "stress" ? creature.cap(meter) : LIMITS.amount;
  return saveSystem<CreatureData>(sheet.document, {
    [meter]: { value: readNumber(amount, { label, min: 0, max }) },
  });
}

export const CREATURE_CONTROLS: SheetView<Actor>["changes"] = {
  gauge: typeIntoGauge,
  stat({ document }, control) {
    const pool = parseStat(control.value);
    if (pool === null || (pool !== "X" && pool > LIMITS.dice))
      throw new Refusal("STARDUST.Refusal.Stat", { max: LIMITS.dice });
    const stat: Patch<StatData> = pool === "X" ? { unusable: true } : { value: pool, unusable: false };
    return saveSystem<CreatureData>(document, { stats: { [idAt(control)]: stat } });
  },
  groupPoints(sheet, control) {
    const [id, edit] = [idAt(control), readEdit(control)];
    return saveField(sheet.document, "system.groups", () => {
      const { groups } = creatureFor(sheet.document).toObject();
      const points = edit(groups.find((one) => one.id === id)?.points);
      return [...groups.filter((one) => one.id !== id), { id, points }];
    });
  },
};

/** A character has one species. */
export async function dropItem(sheet: Sheet<Actor>, item: Item): Promise<boolean> {
  const { document } = sheet;
  if (systemOf(item, SkillModel)) requireNewSkill(creatureFor(sheet.document), item.name);
  if (!systemOf(item, SpeciesModel)) return false;
  const earlier = creatureFor(sheet.document)
    .owned(SpeciesModel)
    .flatMap(({ parent }) => parent.id ?? []);
  const [added] = await createEmbedded(document, "Item", [sourceOf(item)]);
  if (added && earlier.length > 0) await deleteEmbedded(document, "Item", earlier);
  return true;
}
