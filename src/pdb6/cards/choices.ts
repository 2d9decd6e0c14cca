// The drop-down lists that cards, dialogs and sheets share.
import { t } from "../../table/base/index.ts";
import { optionsOf, type SelectOption } from "../../table/ui/index.ts";
import { diceLabel, meterLabel } from "../data/labels.ts";
import type { KnownSkill } from "../data/skills.ts";
import { type HarmedMeter, harmableMeters } from "../rules/attack.ts";
import { HARM_TYPES } from "../rules/house.ts";
import { CONDITIONS } from "../rules/vitals.ts";
import { houseRules } from "../settings.ts";

export const harmOptions = (): SelectOption[] => optionsOf(HARM_TYPES, (id) => t(`PDB6.Harm.${id}`));

export const harmedMeterOptions = (aimedAt?: HarmedMeter): SelectOption[] =>
  optionsOf(harmableMeters(houseRules.read(), aimedAt), meterLabel);

export const conditionOptions = (): SelectOption[] => [
  { id: "", label: t("PDB6.None") },
  ...optionsOf(CONDITIONS, (id) => t(`PDB6.Condition.${id}`)),
];

export const skillOptions = (skills: readonly KnownSkill[]): SelectOption[] =>
  skills.map(({ id, name, dice }) => ({ id, label: `${name} (${diceLabel(dice)})` }));
