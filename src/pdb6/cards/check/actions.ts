// The controls of a check's card.
import { candidates, selectedActors, t } from "../../../table/base/index.ts";
import { type CardAction, editLine } from "../../../table/cards/index.ts";
import { type Control, documentOptions, openPanel, readControl, type Tick, ticksOf } from "../../../table/ui/index.ts";
import type { CheckData } from "../../checks/check.ts";
import { assertFewTargets, targetedUuids, uuidsOf } from "../../checks/targeting.ts";
import { GAME_ID } from "../../settings.ts";
import type { CheckCard } from "./reading.ts";

/** Starts from those on the card, or else the tokens targeted or selected. Null when dismissed. */
function pickTargets({ actor, data }: CheckCard): Promise<string[] | null> {
  const mayBeChosen = (uuid: string): boolean => data.purpose === "heal" || uuid !== actor;
  const held = data.targets.map((target) => target.actor);
  // The roller's own token is often selected, which says nothing of whom they meant.
  const selected = uuidsOf(selectedActors()).filter((uuid) => uuid !== actor);
  const chosen = [held, targetedUuids().filter(mayBeChosen), selected].find((uuids) => uuids.length > 0) ?? [];
  const options = () => documentOptions(candidates(GAME_ID).filter(({ uuid }) => mayBeChosen(uuid)));
  return openPanel<{ chosen: string[] }, string[], { rows: Tick[] }>({
    id: "pdb6-targets",
    title: t("PDB6.Card.ChooseTargets"),
    theme: GAME_ID,
    width: 320,
    template: "pdb6/tools/pick-targets",
    state: { chosen },
    context: (state) => ({ rows: ticksOf(options(), state.chosen) }),
    submit: {
      label: t("PDB6.Card.UseTargets"),
      run(state) {
        assertFewTargets(state.chosen);
        return state.chosen;
      },
    },
  });
}

const valueOf = (control: HTMLElement): unknown => readControl(control as Control);
const slotOf = (control: HTMLElement): number => Number(control.closest<HTMLElement>("[data-target]")?.dataset.target);

export const checkActions: Record<string, CardAction<CheckData>> = {
  needed: (card, control) => editLine(card, "needed", valueOf(control) || null),
  correction: (card, control) => editLine(card, "correction", valueOf(control)),
  part: (card, control) =>
    editLine(card, "part", { slot: slotOf(control), part: Number(control.dataset.part), on: valueOf(control) }),
  extra: (card, control) => editLine(card, "extra", { slot: slotOf(control), extra: valueOf(control) }),
  pool: (card, control) => editLine(card, "harm", { pool: valueOf(control), condition: card.data.condition }),
  condition: (card, control) => editLine(card, "harm", { pool: card.data.pool, condition: valueOf(control) }),
  async targets(card) {
    const chosen = await pickTargets(card);
    if (chosen) await editLine(card, "targets", chosen);
  },
};
