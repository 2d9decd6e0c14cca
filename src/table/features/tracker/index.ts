import { listen } from "../../../foundry/hooks.ts";
import { runForUser } from "../../base/index.ts";

export function registerTracker(): void {
  listen("renderCombatTracker", ({ viewed: combat }: { viewed?: Combat | null }, element: HTMLElement) => {
    if (combat) void runForUser(async () => (await import("./rows.ts")).drawTracker(combat, element));
  });
}
