// The buttons that character and enemy sheets share.
import { oneOf, type Phrase, phrase, wantsDialog } from "../../../table/base/index.ts";
import { applyChange } from "../../../table/cards/index.ts";
import type { Order } from "../../../table/engine/index.ts";
import { pasteIntoSheet } from "../../../table/features/index.ts";
import { itemAt, type SheetAction } from "../../../table/ui/index.ts";
import { dismiss, drawAction, grantAction, setUses, spendActions, switchItem } from "../../changes/actions.ts";
import { harm, setCondition } from "../../changes/harm.ts";
import { aCondition } from "../../data/conditions.ts";
import { USE_KINDS } from "../../data/creature-data.ts";
import { FEAT_KINDS } from "../../rules/points.ts";
import { METERS } from "../../rules/vitals.ts";
import { springAmbush } from "../moves.ts";

/** An action that orders a change. `item` is the id of the item whose row holds the button. */
const ordering =
  (
    order: (data: DOMStringMap, button: { item: string; isOff: boolean }) => Order,
    title?: Phrase,
  ): SheetAction<Actor> =>
  (sheet, target) => {
    const button = { item: itemAt(sheet, target)?.id ?? "", isOff: target.ariaPressed !== "true" };
    return applyChange(sheet.document, order(target.dataset, button), title);
  };

export const CREATURE_ACTIONS: Record<string, SheetAction<Actor>> = {
  paste: pasteIntoSheet,
  harm: ordering(({ pool, amount }) =>
    harm.order({ pool: oneOf(METERS)(pool), amount: Number(amount), condition: "" }),
  ),
  condition: ordering(({ id }, { isOff }) => setCondition.order({ condition: aCondition(id), active: isOff })),
  spend: ordering(({ amount }) => spendActions.order({ amount: Number(amount) })),
  grantAction: ordering(() => grantAction.order({}), phrase("PDB6.Sheet.GrantAction")),
  drawAction: ordering((_data, { item }) => drawAction.order({ item }), phrase("PDB6.Sheet.DrawAction")),
  switchItem: ordering((_data, { item, isOff }) => switchItem.order({ item, on: isOff })),
  setUses: ordering(({ kind, used }, { item }) =>
    setUses.order({ item, kind: oneOf(USE_KINDS)(kind), used: Number(used) }),
  ),
  dismiss: ordering(({ id = "" }) => dismiss.order({ id })),
  spring: ({ document }, { dataset: { id = "" } }, event) => springAmbush(document, id, { dialog: wantsDialog(event) }),
  rest: async ({ document }) => (await import("../tools/rest.ts")).askRest([document]),
  addFeat: async ({ document }, { dataset: { kind } }) =>
    (await import("../tools/buy.ts")).addFeat(document, oneOf(FEAT_KINDS)(kind)),
  browse: async (sheet, { dataset: { list = "" } }) => (await import("../tools/library.ts")).browse(sheet, list),
};
