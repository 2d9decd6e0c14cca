// One card that asks several actors for a roll, and collects the answers.
import { t } from "../../base/index.ts";
import type { CardKind, Effect } from "../../cards/index.ts";
import type { Cost } from "../../rolls/index.ts";
import { bracketOf, isToRoll, modeOf, passes, type Request, REQUEST_CARD, requestFields, tallyLabel } from "./data.ts";
import type { RequestView } from "./view.ts";

const loadFace = (): Promise<typeof import("./face.ts")> => import("./face.ts");

function costEffects(request: Request): Effect[] {
  return request.asked.flatMap((row, index): Effect[] => {
    const { actor, name, isEnemy } = row;
    const isSecret = isEnemy || request.secrecy !== "open";
    const effect = (slot: string, cost: Cost | null | undefined | false, more?: Partial<Effect>): Effect[] => {
      if (!row.answer || !cost) return [];
      return [
        { slot: slot + index, actor, name, order: cost.order, label: cost.label, line: index, isSecret, ...more },
      ];
    };
    return [
      ...effect("action", row.wasFighting && request.actionCost, { timing: "now", isCost: true, isSecret: isEnemy }),
      ...effect("row", !passes(request, row) && request.cost),
      ...effect("bracket", bracketOf(request, row)?.cost),
    ];
  });
}

export const requestCard: CardKind<Request, RequestView> = {
  type: REQUEST_CARD,
  fields: requestFields,
  template: "table/requests/card",
  theme: ({ game: id }) => id,
  summary({ data }) {
    const party = data.asked.filter(({ isEnemy }) => !isEnemy);
    const tally = data.secrecy === "open" && party.length > 0 ? tallyLabel(data, party) : "";
    return [t("POOL.Request.Summary", { title: data.title }), data.reason, tally].filter(Boolean).join(" · ");
  },
  view: async (card) => (await loadFace()).requestView(card),
  effects: ({ data }) => costEffects(data),
  awaits: ({ data }) => data.asked.filter((row) => !row.isEnemy && isToRoll(row)),
  mode: modeOf,
  loadActions: async () => (await loadFace()).requestActions,
  whileRolling: ["answer", "answerEnemies", "answerRest"],
  loadEdits: async () => (await import("./edits.ts")).requestEdits,
};
