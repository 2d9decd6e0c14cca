// The drop-down lists that cards, dialogs and sheets share.
import { t } from "../../table/base/index.ts";
import { optionsOf, type SelectOption } from "../../table/ui/index.ts";
import type { CreatureModel } from "../data/creature.ts";
import { diceLabel, meterLabel } from "../data/labels.ts";
import { HARMED_METERS } from "../rules/attack.ts";
import { HARM_TYPES } from "../rules/house.ts";
import { CONDITIONS } from "../rules/vitals.ts";

export const harmOptions = (): SelectOption[] => optionsOf(HARM_TYPES, (id) => t(`PDB6.Harm.${id}`));

/** Untracked pools stay on offer: an item or a card may already name one. */
export const harmedMeterOptions = (): SelectOption[] => optionsOf(HARMED_METERS, meterLabel);

export const conditionOptions = (): SelectOption[] => [
  { id: "", label: t("PDB6.None") },
  ...optionsOf(CONDITIONS, (id) => t(`PDB6.Condition.${id}`)),
];

export const skillOptions = (creature: CreatureModel): SelectOption[] =>
  creature.skillList().map(({ id, name, dice }) => ({ id, label: `${name} (${diceLabel(dice)})` }));
