import type { Mode } from "../../../foundry/modes.ts";
import { candidates, nameOf, seesDetailsOf, t } from "../../../table/base/index.ts";
import type { OddsSpec, RollChoice } from "../../../table/rolls/index.ts";
import { askRoll, documentOptions, type SelectOption } from "../../../table/ui/index.ts";
import { checkOdds } from "../../checks/odds.ts";
import { buildWithCare, type Care, type CheckDraft, patientOf } from "../../checks/treatment.ts";
import type { CreatureModel } from "../../data/creature.ts";
import { TREATMENT_TABLE } from "../../rules/treatment.ts";
import { GAME_ID } from "../../settings.ts";
import { blankOption } from "../choices.ts";
import { type PoolView, poolView } from "./pool.ts";

interface CareView {
  patients: SelectOption[];
  injuries: SelectOption[] | false;
}

interface CheckDialogView extends PoolView {
  care: CareView | null;
  odds: OddsSpec;
}

function careView(care: Care): CareView {
  const patient = patientOf(care);
  const picksInjury = patient && TREATMENT_TABLE[care.kind].oncePerInjury && seesDetailsOf(patient.parent);
  const injuries = (picksInjury ? patient.injuries() : []).map(({ id, name, treated }) => ({
    id,
    label: treated ? t("STARDUST.Dialog.Tried", { name }) : name,
  }));
  return {
    patients: [blankOption("STARDUST.Dialog.Nobody"), ...documentOptions(candidates(GAME_ID))],
    injuries: injuries.length > 0 && [...injuries, blankOption("STARDUST.Dialog.OtherInjury")],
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
    view(check): CheckDialogView {
      const built = buildWithCare(creature, check);
      return {
        ...poolView(creature, built),
        care: check.care && careView(check.care),
        odds: checkOdds(built.data, check.care),
      };
    },
    changed({ care }, name) {
      if (care && name === "care.patient") care.injury = patientOf(care)?.injuryFor(care.kind) ?? "";
    },
  });
}
