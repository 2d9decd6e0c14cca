import { type Mode, MODES } from "../../foundry/modes.ts";
import { loadTemplate } from "../../foundry/templates.ts";
import { t } from "../base/index.ts";
import { type OddsSpec, type OddsView, oddsView, type RollChoice } from "../rolls/index.ts";
import { optionsOf, type SelectOption } from "./options.ts";
import { openPanel, type Panel } from "./panel.ts";

export interface RollDialog<Draft, View extends { odds: OddsSpec }> {
  title: string;
  theme: string;
  /** The game's own controls, named `check.<path>`. It gets the draft as `check`, beside what `view` returns. */
  template: string;
  draft: Draft;
  /** Redrawn on every change. May throw a Refusal, such as for too many dice. */
  view(draft: Draft): View;
  /** More sentences for beside the odds, such as how much ammunition is left. */
  notes?(draft: Draft): Promise<string[]>;
  /** Runs on Roll. A Refusal keeps the dialog open. */
  verify?(draft: Draft): void;
  changed?(draft: Draft, name: string): void;
  actions?: Record<string, (draft: Draft, target: HTMLElement) => unknown>;
  mode: Mode;
  width?: number;
}

interface State<Draft> {
  check: Draft;
  mode: Mode;
}

interface RollDialogView<Draft> {
  check: Draft;
  /** The game's template. */
  controls: string;
  odds: OddsView;
  modes: SelectOption[];
}

/** The game's controls above live odds, who sees the roll, and Roll. Null when dismissed. */
export async function askRoll<Draft, View extends { odds: OddsSpec }>(
  dialog: RollDialog<Draft, View>,
): Promise<RollChoice<Draft> | null> {
  const { title, theme, template, draft, mode, width = 440 } = dialog;
  const actions = Object.entries(dialog.actions ?? {}).map(([name, run]) => [
    name,
    (panel: Panel<State<Draft>>, target: HTMLElement): unknown => run(panel.state.check, target),
  ]);
  await loadTemplate(template);
  return openPanel<State<Draft>, RollChoice<Draft>, RollDialogView<Draft>>({
    title,
    theme,
    width,
    template: "table/roll-dialog",
    state: { check: draft, mode },
    async context(state) {
      const view = dialog.view(state.check);
      const notes = [...((await dialog.notes?.(state.check)) ?? []), ...(view.odds.notes ?? [])];
      return {
        ...view,
        odds: oddsView({ ...view.odds, notes }),
        check: state.check,
        controls: template,
        modes: modeOptions(),
      };
    },
    changed: (state, name) => dialog.changed?.(state.check, name.replace(/^check\./, "")),
    actions: Object.fromEntries(actions),
    submit: {
      label: t("POOL.Roll"),
      icon: "fa-solid fa-dice",
      run(state) {
        dialog.verify?.(state.check);
        return { draft: state.check, mode: state.mode };
      },
    },
  });
}

export const modeOptions = (): SelectOption[] => optionsOf(MODES, (mode) => t(`POOL.Mode.${mode}`));
