import { Refusal, t } from "../../../table/base/index.ts";
import { openPanel } from "../../../table/ui/index.ts";
import { type Budget, PRICED } from "../../rules/budget.ts";
import { budget, GAME_ID } from "../../settings.ts";

const MAX_STARTING_POINTS = 1000;
const MAX_POINT_COST = 100;

interface BudgetView {
  most: Record<"start" | "cost", number>;
  costs: { id: string; label: string; value: number }[];
}

export function editBudget(): Promise<unknown> {
  if (!game.user.isGM) throw new Refusal("POOL.Refusal.NotYours");
  return openPanel<Budget, void, BudgetView>({
    id: "stardust-budget",
    title: t("STARDUST.Budget.Label"),
    theme: GAME_ID,
    width: 420,
    template: "stardust/tools/budget",
    state: { ...budget.get() },
    context: (state) => ({
      most: { start: MAX_STARTING_POINTS, cost: MAX_POINT_COST },
      costs: PRICED.map((id) => ({ id, label: t(`STARDUST.Budget.Cost.${id}`), value: state[id] })),
    }),
    submit: { label: t("STARDUST.Budget.Save"), icon: "fa-solid fa-floppy-disk", run: (state) => budget.set(state) },
  });
}
