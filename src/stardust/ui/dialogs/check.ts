import type { Mode } from "../../../foundry/modes.ts";
import { nameOf, seesDetailsOf, t } from "../../../table/base/index.ts";
import type { RollChoice } from "../../../table/rolls/index.ts";
import { askRoll } from "../../../table/ui/index.ts";
import { checkOdds } from "../../checks/odds.ts";
import { subjectChoices } from "../../checks/targets.ts";
import { buildWithCare, type Care, type CheckDraft, patientOf } from "../../checks/treatment.ts";
import { optionsOf } from "../../data/choices.ts";
import type { CreatureModel } from "../../data/creature.ts";
import { TREATMENT_TABLE } from "../../rules/treatment.ts";
import { GAME_ID } from "../../settings.ts";
import { poolView } from "./pool.ts";

function careView(care: Care): object {
  const patient = patientOf(care);
  const injuries =
    patient && TREATMENT_TABLE[care.kind].oncePerInjury && seesDetailsOf(patient.parent) ? patient.injuries() : [];
  const names = injuries.map(({ id, name, treated }) => [id, treated ? t("STARDUST.Dialog.Tried", { name }) : name]);
  return {
    patients: optionsOf({ "": t("STARDUST.Dialog.Nobody"), ...subjectChoices() }, care.patient),
    injuries:
      names.length > 0 &&
      optionsOf({ ...Object.fromEntries(names), "": t("STARDUST.Dialog.OtherInjury") }, care.injury),
  };
}

export function askCheck(
  creature: CreatureModel | null,
  draft: CheckDraft,
  mode: Mode,
): Promise<RollChoice<CheckDraft> | null> {
  const what = draft.care ? t(`STARDUST.Treatment.${draft.care.kind}`) : t("STARDUST.Check");
  return askRoll({
    title: creature ? `${nameOf(creature.parent)}: ${what}` : what,
    theme: GAME_ID,
    template: "stardust/check-dialog",
    draft,
    mode,
    view(check) {
      const built = buildWithCare(creature, check);
      return {
        ...poolView(creature, check, built),
        care: check.care && careView(check.care),
        odds: checkOdds(built.data, check.care),
      };
    },
    changed({ care }, name) {
      if (care && name === "care.patient") care.injury = patientOf(care)?.injuryFor(care.kind) ?? "";
    },
  });
}
