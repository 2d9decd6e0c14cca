import { percent, t } from "../../../table/base/index.ts";
import { editWorldList } from "../../../table/ui/index.ts";
import { listedDifficulties, starterName } from "../../checks/difficulties.ts";
import { STARTER_DIFFICULTIES } from "../../rules/difficulties.ts";
import { LIMITS } from "../../rules/limits.ts";
import { odds } from "../../rules/odds.ts";
import { HUMAN_STAT } from "../../rules/stats.ts";
import { difficulties, GAME_ID, type NamedDifficulty } from "../../settings.ts";

const MAX_DIFFICULTIES = 20;

/** One of ours that still has its translated name is stored without one. */
const toStored = (one: NamedDifficulty): NamedDifficulty =>
  one.name === starterName(one.id) ? { ...one, name: "" } : one;

export function editDifficulties(): Promise<void> {
  const [effort, target] = [t("STARDUST.Affects.effort"), t("STARDUST.Affects.target")];
  const name = t("STARDUST.Difficulties.Name");
  return editWorldList<NamedDifficulty>({
    window: { id: "stardust-difficulties", title: t("STARDUST.Difficulties.Title"), theme: GAME_ID, width: 480 },
    listName: "difficulties",
    rowTemplate: "stardust/tools/difficulty-row",
    words: {
      columns: [name, effort, target, t("STARDUST.Difficulties.Dice", { dice: HUMAN_STAT })],
      name,
      add: t("STARDUST.Difficulties.Add"),
      hint: t("STARDUST.Difficulties.Hint"),
    },
    submit: { label: t("STARDUST.Sheet.Save"), icon: "fa-solid fa-check" },
    refusals: { blank: "STARDUST.Difficulties.Blank", twice: "STARDUST.Difficulties.Twice" },
    reserved: () => [t("STARDUST.Difficulties.Count")],
    max: MAX_DIFFICULTIES,
    stored: listedDifficulties,
    newEntry: (id) => ({ id, name: "", ...STARTER_DIFFICULTIES.fair, removed: false }),
    rowView: (one) => ({
      limits: LIMITS,
      labels: { effort: `${one.name}: ${effort}`, target: `${one.name}: ${target}` },
      chance: percent(odds({ pool: HUMAN_STAT, effort: one.effort, target: one.target })),
    }),
    save: (all) => difficulties.set(all.map(toStored)),
  });
}
