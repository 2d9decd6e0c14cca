import { t } from "../../base/index.ts";
import { openRestWindow, type RestSpan, type RestWindow, spanOf } from "../../ui/index.ts";
import { afterRest, type Stay } from "./after-rest.ts";
import { editHealingTimes } from "./times.ts";

export interface GameRest<Rest, Cells> extends RestWindow<Rest, Cells> {
  /** The game's id. */
  game: string;
  stay(rest: Rest, span: RestSpan): Stay;
}

export async function openGameRest<Rest extends object, Cells>(
  spec: GameRest<Rest, Cells>,
): Promise<ChatMessage | null> {
  const times = { id: "healingTimes", icon: "fa-solid fa-sliders", label: t("POOL.Downtime.Times.Title") };
  const receipt = await openRestWindow<Rest, Cells>({
    ...spec,
    words(plan) {
      const words = spec.words(plan);
      return plan.unit === "hours" ? words : { ...words, shortcuts: [...(words.shortcuts ?? []), times] };
    },
    actions: { ...spec.actions, healingTimes: () => editHealingTimes(spec.game) },
  });
  if (!receipt) return null;
  const span = spanOf(spec.state);
  const resters = spec.state.rows.flatMap((rest, at) => {
    const actor = spec.actors[at];
    return actor && spec.order(rest, span) ? { actor, ...spec.stay(rest, span) } : [];
  });
  await afterRest({ receipt, span, resters });
  return receipt;
}
