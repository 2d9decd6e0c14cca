// The buttons of the Personality tab.
import { Refusal } from "../../../table/base/index.ts";
import { saveField, type SheetAction } from "../../../table/ui/index.ts";
import { MOST_BONDS, MOST_CHARACTERISTICS, toggleBond, toggleCharacteristic } from "../../rules/personality-choices.ts";

const toggling =
  (list: string, toggle: (held: string[], id: string) => string[] | null, most: number): SheetAction<Actor> =>
  ({ document }, { dataset: { id = "" } }) =>
    saveField(document, `system.personality.${list}`, (held) => {
      const next = toggle(held as string[], id);
      if (!next) throw new Refusal("PDB6.Refusal.NoRoom", { most });
      return next;
    });

export const bond = toggling("bonds", toggleBond, MOST_BONDS);
export const characteristic = toggling("characteristics", toggleCharacteristic, MOST_CHARACTERISTICS);
export const swapBonds = toggling("bonds", (held) => held.toReversed(), MOST_BONDS);
