import { listen } from "../../../foundry/hooks.ts";
import { runForUser } from "../../base/index.ts";
import { refuseBlankBar } from "../tokens/bars.ts";

export function registerHud(): void {
  listen("renderTokenHUD", ({ actor }: { actor?: Actor | null }, element: HTMLElement) => {
    element.addEventListener("change", refuseBlankBar, { capture: true });
    if (actor) void runForUser(async () => (await import("./panel.ts")).drawHud(actor, element));
  });
}
