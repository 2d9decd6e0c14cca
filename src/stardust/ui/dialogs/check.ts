import { actorFrom } from "../../../foundry/documents.ts";
import type { Mode } from "../../../foundry/modes.ts";
import { atLeast, expectation } from "../../../math/distribution.ts";
import { candidates, knownName, nameOf, t } from "../../../table/base/index.ts";
import type { OddsSpec, RollChoice } from "../../../table/rolls/index.ts";
import { askRoll, documentOptions, type SelectOption } from "../../../table/ui/index.ts";
import { levelOf, levels } from "../../checks/difficulties.ts";
import { checkOdds } from "../../checks/odds.ts";
import { skillForTreatment } from "../../checks/skills.ts";
import { buildWithCare, type Care, careOf, type CheckDraft, targetOf } from "../../checks/treatment.ts";
import { type CreatureModel, creatureOf } from "../../data/creature.ts";
import { TREATMENTS } from "../../rules/treatment.ts";
import { GAME_ID } from "../../settings.ts";
import { blankOption } from "../choices.ts";
import { type PoolView, poolView } from "./pool.ts";

interface CareView {
  patients: SelectOption[];
  injuries: SelectOption[] | false;
  injury: string;
}

interface CheckDialogView extends PoolView {
  care: CareView | null;
  level: { options: SelectOption[]; id: string; blankTarget: string };
  odds: OddsSpec;
}

/** The list of named difficulties writes `level`. */
type DialogDraft = CheckDraft & { level?: string };

const COUNTS_LISTED = 5;

/** With nothing to beat, it gives the chance of reaching each of the counts around the average. */
function countOdds(odds: OddsSpec): OddsSpec {
  const { distribution } = odds;
  const first = Math.max(1, Math.round(expectation(distribution) - COUNTS_LISTED / 2));
  const outcomes = [...distribution.keys()].slice(first, first + COUNTS_LISTED).map((count) => ({
    label: t("STARDUST.Difficulties.AtLeast", { count }),
    chance: atLeast(distribution, count),
  }));
  return { ...odds, chance: undefined, tone: () => "pass", outcomes };
}

function levelView(creature: CreatureModel | null, draft: CheckDraft): CheckDialogView["level"] {
  const whenBlank = targetOf(creature, { ...draft, target: null });
  return {
    options: levels().filter(({ target }) => target !== null || whenBlank === null),
    id: levelOf(draft.effort, draft.target ?? whenBlank)?.id ?? "",
    blankTarget: `${whenBlank ?? t("STARDUST.Difficulties.NoTarget")}`,
  };
}

function followLevel(draft: DialogDraft, name: string): void {
  const level = name === "level" && levels().find(({ id }) => id === draft.level);
  if (level) Object.assign(draft, { effort: level.effort, target: level.target });
}

/** `first` is the patient that the dialog opened with, such as a hidden character treating themself. */
function careView({ injuries, injury }: Care, first: CreatureModel | null): CareView {
  const patients = candidates(GAME_ID);
  const actor = first?.parent;
  if (actor && !patients.some(({ uuid }) => uuid === actor.uuid))
    patients.unshift({ uuid: actor.uuid, name: knownName(actor) });
  const options = injuries.map(({ id, name, treated }) => ({
    id,
    label: treated ? t("STARDUST.Dialog.Tried", { name }) : name,
  }));
  return {
    patients: [blankOption("STARDUST.Dialog.Nobody"), ...documentOptions(patients)],
    injuries: options.length > 0 && [...options, blankOption("STARDUST.Dialog.OtherInjury")],
    injury,
  };
}

export function askCheck(
  creature: CreatureModel | null,
  draft: CheckDraft,
  mode: Mode,
  notes: (draft: CheckDraft) => Promise<string[]>,
): Promise<RollChoice<CheckDraft> | null> {
  const firstPatient = creatureOf(actorFrom(draft.patient));
  const alsoOffered = [draft.skill, ...TREATMENTS.map((kind) => skillForTreatment(creature, kind))];
  return askRoll({
    title: creature ? `${nameOf(creature.parent)}: ${draft.item ?? t("STARDUST.Check")}` : t("STARDUST.Check"),
    theme: GAME_ID,
    template: "stardust/check-dialog",
    folded: "stardust/check-options",
    draft,
    mode,
    notes,
    changed: followLevel,
    view(check): CheckDialogView {
      const built = buildWithCare(creature, check);
      const care = careOf(creature, check);
      const odds = checkOdds(built.data, care);
      return {
        ...poolView(creature, built, alsoOffered),
        care: care && careView(care, firstPatient),
        level: levelView(creature, check),
        odds: built.data.countsOnly ? countOdds(odds) : odds,
      };
    },
  });
}
