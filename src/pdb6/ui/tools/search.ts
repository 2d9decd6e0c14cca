import { currentMode, type Mode } from "../../../foundry/modes.ts";
import { percent, readNumber, t } from "../../../table/base/index.ts";
import { postCard } from "../../../table/cards/index.ts";
import { throwAndPost } from "../../../table/rolls/index.ts";
import { modeOptions, openPanel, type SelectOption } from "../../../table/ui/index.ts";
import { type Search, searchCard } from "../../cards/search/card.ts";
import { SEARCH_FORMS, SEARCH_FORMULAS, searchOdds } from "../../rules/search.ts";
import { GAME_ID } from "../../settings.ts";

type State = Omit<Search, "percent"> & { percent: string; mode: Mode };

interface SearchView {
  forms: (SelectOption & { chance: string })[];
  modes: SelectOption[];
}

/** With or without its percent sign. */
const readPercent = (typed: string): number =>
  readNumber(typed.replace(/[%％]/, ""), { min: 0, max: 100, label: t("PDB6.Search.Percent") });

async function rollSearch({ mode, form, sought, percent: typed }: State): Promise<void> {
  const search = { form, sought: sought.trim(), percent: readPercent(typed) };
  const roll = new Roll(SEARCH_FORMULAS[search.form]);
  await throwAndPost([{ actor: null, mode, roll }], () => postCard(searchCard, search, { rolls: [roll], mode }));
}

export async function openSearch(): Promise<void> {
  await openPanel<State, void, SearchView>({
    id: "pdb6-search",
    title: t("PDB6.Search.Title"),
    theme: GAME_ID,
    width: 380,
    template: "pdb6/tools/search",
    state: { sought: "", percent: "50", form: "d100", mode: currentMode() },
    context: (state) => ({
      forms: SEARCH_FORMS.map((id) => ({
        id,
        label: t(`PDB6.Search.Form.${id}`),
        chance: percent(searchOdds(id, readPercent(state.percent))),
      })),
      modes: modeOptions(),
    }),
    submit: { label: t("POOL.Roll"), icon: "fa-solid fa-dice", run: rollSearch },
  });
}
