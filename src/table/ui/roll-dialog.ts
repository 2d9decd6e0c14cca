import { type Mode, MODES } from "../../foundry/modes.ts";
import { loadTemplate } from "../../foundry/templates.ts";
import { t } from "../base/index.ts";
import { type OddsSpec, type OddsView, oddsView, type RollChoice } from "../rolls/index.ts";
import { optionsOf, type SelectOption } from "./options.ts";
import { openPanel, type Panel } from "./panel.ts";

/** Something that bears on a roll, and what it does, in words. */
export interface Applying {
  label: string;
  change: string;
}

/** What a game's dialog says at first sight. */
export interface RollSummary {
  odds: OddsSpec;
  applying: Applying[];
  /** The names of the roller's own modifiers that wait in the fold for a tick. */
  unticked: string[];
}

export interface RollDialog<Draft, View extends RollSummary> {
  title: string;
  theme: string;
  /**
   * The game's own controls, named `check.<path>`: the few that most rolls need. It gets the draft as `check`, beside
   * what `view` returns.
   */
  template: string;
  /** The same for all its other controls. */
  folded: string;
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
}

interface State<Draft> {
  check: Draft;
  mode: Mode;
}

interface RollDialogView<Draft> {
  check: Draft;
  /** The game's templates. */
  controls: string;
  folded: string;
  odds: OddsView;
  modes: SelectOption[];
  /** Who sees the roll, unless everyone does. */
  audience: string | false;
  mayApply: string;
}

/** Live odds, what applies and Roll, with the rest folded away. Null when dismissed. */
export async function askRoll<Draft, View extends RollSummary>(
  dialog: RollDialog<Draft, View>,
): Promise<RollChoice<Draft> | null> {
  const { title, theme, template, folded, draft, mode } = dialog;
  const actions = Object.entries(dialog.actions ?? {}).map(([name, run]) => [
    name,
    (panel: Panel<State<Draft>>, target: HTMLElement): unknown => run(panel.state.check, target),
  ]);
  await loadTemplate(template);
  return openPanel<State<Draft>, RollChoice<Draft>, RollDialogView<Draft>>({
    title,
    theme,
    width: 520,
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
        folded,
        modes: modeOptions(),
        audience: state.mode !== "public" && t(`POOL.Mode.${state.mode}`),
        mayApply: view.unticked.join(", "),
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
