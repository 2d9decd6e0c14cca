import { reportingFailure } from "../../../foundry/failure.ts";
import { listen } from "../../../foundry/hooks.ts";
import { runForUser } from "../../base/index.ts";

/** Foundry's tracker does not redraw when an actor or the selection changes. */
const REDRAW_HOOKS = [
  "updateActor",
  "createItem",
  "updateItem",
  "deleteItem",
  "controlToken",
  "stardust-pdb6.rulesChanged",
];

export function registerTracker(): void {
  // Loaded with the first fight. Until then there is nothing to redraw.
  let rows: typeof import("./rows.ts") | undefined;
  listen("renderCombatTracker", ({ viewed: combat }: { viewed?: Combat | null }, element: HTMLElement) => {
    if (!combat) return rows?.withdrawRehearsal(element);
    const draw = async (): Promise<void> => {
      rows ??= await import("./rows.ts");
      await rows.drawTracker(combat, element);
    };
    void runForUser(() => reportingFailure(draw));
  });
  const redraw = foundry.utils.debounce(() => rows?.redrawTrackers(), 20);
  for (const hook of REDRAW_HOOKS) listen(hook, () => rows && redraw());
}
