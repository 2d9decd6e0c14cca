import { phrase, Refusal, t } from "../../../table/base/index.ts";
import { applyChanges } from "../../../table/cards/index.ts";
import { openPanel, type Tick } from "../../../table/ui/index.ts";
import { award, MAX_AWARD } from "../../changes/points.ts";
import { characterOf } from "../../data/character.ts";
import { GAME_ID } from "../../settings.ts";
import { budgetOf } from "./purchases.ts";

interface Award {
  points: number;
  reason: string;
  /** UUIDs. */
  chosen: string[];
}

interface AwardView {
  max: number;
  rows: (Tick & { amount: string })[];
}

export function askAward(actors: readonly Actor[]): Promise<unknown> {
  const characters = actors.filter((actor) => characterOf(actor));
  return openPanel<Award, unknown, AwardView>({
    id: "pdb6-award",
    title: t("PDB6.Award.Title"),
    theme: GAME_ID,
    width: 400,
    template: "pdb6/tools/award",
    state: { points: 1, reason: "", chosen: characters.map(({ uuid }) => uuid ?? "") },
    context: ({ points, chosen }) => ({
      max: MAX_AWARD,
      rows: characters.map((actor) => {
        const character = characterOf(actor);
        const left = character ? budgetOf(character).left : 0;
        const on = chosen.includes(actor.uuid ?? "");
        const amount = t("PDB6.Award.Left", { from: left, to: on ? left + points : left });
        return { id: actor.uuid, label: actor.name, on, amount };
      }),
    }),
    submit: {
      label: t("PDB6.Award.Title"),
      icon: "fa-solid fa-star",
      run({ points, reason: typed, chosen }) {
        const reason = typed.trim();
        const steps = characters
          .filter(({ uuid }) => chosen.includes(uuid ?? ""))
          .map((actor) => ({ actor, order: award.order({ points, reason }) }));
        if (steps.length === 0) throw new Refusal("PDB6.Refusal.NobodyChosen");
        return applyChanges(steps, {
          title: reason ? phrase("PDB6.Award.For", { reason }) : phrase("PDB6.Award.Given"),
        });
      },
    },
  });
}
