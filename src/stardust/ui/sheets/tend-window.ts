// The harms and statuses of a sheet, for the token HUD and the GM screen.
import { actorFrom } from "../../../foundry/documents.ts";
import { nameOf, Refusal, t } from "../../../table/base/index.ts";
import { openPanel, type Panel } from "../../../table/ui/index.ts";
import { creatureOf } from "../../data/creature.ts";
import { GAME_ID } from "../../settings.ts";
import { CREATURE_ACTIONS } from "./creature-actions.ts";
import { type VitalsView, vitalsView } from "./vitals-view.ts";

const MAX_SHOWN = 20;

interface TendView {
  patients: (VitalsView & { uuid: string; name: string; editable: boolean })[];
}

const panelActions = Object.entries(CREATURE_ACTIONS).map(([name, run]) => [
  name,
  (panel: Panel<object>, target: HTMLElement, event: MouseEvent): unknown => {
    const document = actorFrom(target.closest<HTMLElement>("[data-uuid]")?.dataset.uuid);
    if (!document) throw new Refusal("POOL.Refusal.Gone");
    return run({ ...panel, document, isEditable: true, isEditing: false }, target, event);
  },
]);

export function openTendWindow(actors: readonly Actor[]): Promise<unknown> {
  if (actors.length > MAX_SHOWN) throw new Refusal("POOL.Refusal.TooMany", { max: MAX_SHOWN });
  return openPanel({
    id: "stardust-tend",
    title: t("STARDUST.Tend"),
    theme: GAME_ID,
    width: 600,
    template: "stardust/tools/tend-window",
    state: {},
    redrawOn: ["updateActor", "updateWorldTime"],
    context: (): TendView => ({
      patients: actors.flatMap((actor) => {
        const creature = creatureOf(actor);
        return creature ? { ...vitalsView(creature), uuid: actor.uuid, name: nameOf(actor), editable: true } : [];
      }),
    }),
    actions: Object.fromEntries(panelActions),
  });
}
