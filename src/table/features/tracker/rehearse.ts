// The GM's button under the tracker's list.
import { renderTemplate } from "../../../foundry/templates.ts";
import { runForUser } from "../../base/index.ts";

const OURS = ".sp-tracker-rehearse";

const rehearse = async (combat: Combat): Promise<void> =>
  (await import("../forecast/window.ts")).rehearseCombat(combat);

/** Foundry redraws the tracker's parts and leaves what lies between them, so the button is taken away by us. */
export function withdrawRehearsal(tracker: HTMLElement): void {
  tracker.querySelector(OURS)?.remove();
}

/** `shown` gives the fight that the tracker shows when the button is clicked. */
export async function offerRehearsal(tracker: HTMLElement, shown: () => Combat | undefined): Promise<void> {
  if (!game.user.isGM || (shown()?.combatants.size ?? 0) < 2) return withdrawRehearsal(tracker);
  const html = await renderTemplate("table/tracker/rehearse", {});
  if (tracker.querySelector(OURS)) return;
  const list = tracker.querySelector(".combat-tracker");
  if (list) list.insertAdjacentHTML("afterend", html);
  else tracker.insertAdjacentHTML("beforeend", html);
  tracker.querySelector(`${OURS} button`)?.addEventListener("click", () => {
    const combat = shown();
    if (combat) void runForUser(() => rehearse(combat));
  });
}
