import { secondsIn } from "../../../math/numbers.ts";
import { MAX_AMOUNT, nameOf, phrase, Refusal, say, t } from "../../../table/base/index.ts";
import { applyChanges } from "../../../table/cards/index.ts";
import { type ActorOrder, NIGHT_HOURS, previewOrder } from "../../../table/engine/index.ts";
import { openPanel } from "../../../table/ui/index.ts";
import { rest } from "../../changes/recovery.ts";
import { creatureOf } from "../../data/creature.ts";
import { GAME_ID, houseRules } from "../../settings.ts";

interface RestPlan {
  hours: number;
  rows: { on: boolean; life: number; sanity: number }[];
}

function lostFrom(actor: Actor, pool: "life" | "sanity"): number {
  const { value = 0, max = 0 } = creatureOf(actor)?.[pool] ?? {};
  return max - value;
}

/** Rest restores Stamina and uses. The GM also moves the clock, and enters any Life and Sanity regained. */
export function askRest(chosen: readonly Actor[]): Promise<unknown> {
  const actors = chosen.filter((actor) => creatureOf(actor));
  const { isGM } = game.user;
  const secondsOf = ({ hours }: RestPlan): number => secondsIn(hours);
  const stepsOf = (plan: RestPlan): (ActorOrder & RestPlan["rows"][number])[] =>
    actors.map((actor, index) => {
      const { on = true, life = 0, sanity = 0 } = plan.rows[index] ?? {};
      return {
        actor,
        on,
        life,
        sanity,
        order: rest.order({ life, sanity, until: game.time.worldTime + secondsOf(plan) }),
      };
    });

  return openPanel<RestPlan, unknown>({
    id: "pdb6-rest",
    title: t("PDB6.Rest.Title"),
    theme: GAME_ID,
    width: isGM ? 620 : 400,
    template: "pdb6/rest",
    state: {
      hours: isGM && actors.length > 1 ? NIGHT_HOURS : 0,
      rows: actors.map(() => ({ on: true, life: 0, sanity: 0 })),
    },
    redrawOn: ["updateActor"],
    context: (plan) => ({
      isGM,
      max: MAX_AMOUNT,
      tracksSanity: isGM && houseRules.read().trackSanity,
      rows: stepsOf(plan).map(({ actor, order, ...row }) => ({
        ...row,
        name: nameOf(actor),
        lost: { life: lostFrom(actor, "life"), sanity: lostFrom(actor, "sanity") },
        lines: row.on ? previewOrder(actor, order).map(say) : [],
      })),
    }),
    submit: {
      label: t("PDB6.Rest.Title"),
      icon: "fa-solid fa-bed",
      run(plan) {
        const steps = stepsOf(plan).filter(({ on }) => on);
        if (steps.length === 0) throw new Refusal("PDB6.Refusal.NobodyChosen");
        const title = plan.hours > 0 ? phrase("PDB6.Rest.Hours", { hours: plan.hours }) : phrase("PDB6.Rest.Title");
        return applyChanges(steps, { title, seconds: secondsOf(plan) });
      },
    },
  });
}
