import { t } from "../../../table/base/index.ts";
import type { CardKind } from "../../../table/cards/index.ts";
import { faceOf } from "../../../table/rolls/index.ts";
import { type CheckData, checkFields } from "../../checks/check.ts";
import { defenseOfTarget } from "../../checks/targets.ts";
import { damageLabel, successesLabel } from "../../data/labels.ts";
import { damage } from "../../rules/attack.ts";
import { GAME_ID } from "../../settings.ts";
import { checkEffects, hasPassed, passesUse, successesOf } from "./reading.ts";

export const checkCard: CardKind<CheckData> = {
  type: "pdbCheck",
  fields: checkFields,
  template: "pdb6/check-card",
  summary(card) {
    const { title, needed, purpose, targets, pool } = card.data;
    const verdict = hasPassed(card) ? t("PDB6.Card.Passed") : t("PDB6.Card.Failed");
    const hasVerdict = needed !== null && (purpose === "check" || purpose === "deathSave");
    const successes = successesOf(card);
    const hits = (purpose === "attack" ? targets : []).map(
      (target) => `${target.name}: ${damageLabel(damage(successes, defenseOfTarget(target)), pool)}`,
    );
    return [title, successesLabel(successes), ...(hasVerdict ? [verdict] : []), ...hits].join(" · ");
  },
  ...faceOf(GAME_ID, "pdbCheck", ["needed", "correction", "part", "extra", "pool", "condition", "targets"]),
  effects: checkEffects,
  reached: (card, on) => (passesUse(card) ? on : []),
  loadEdits: async () => (await import("./edits.ts")).checkEdits,
};
