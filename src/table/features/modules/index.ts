// Other people's modules, each in a file of its own.
import { listen } from "../../../foundry/hooks.ts";
import { mapDescriptions } from "./babele.ts";
import { trackMeters } from "./carousel.ts";
import { addPoolButtons } from "./dice-tray.ts";
import { deriveHitPoints } from "./health-estimate.ts";

/** By module id. None of them needs us before the world is ready. */
const FETCHED_IF_ACTIVE: Record<string, () => Promise<{ register(): void }>> = {
  autoanimations: () => import("./automated-animations.ts"),
  barbrawl: () => import("./bar-brawl.ts"),
  "item-piles": () => import("./item-piles.ts"),
};

const isActive = (id: string): boolean => game.modules.get(id)?.active ?? false;

function fetchSupport(): void {
  for (const [id, load] of Object.entries(FETCHED_IF_ACTIVE)) {
    if (isActive(id))
      load()
        .then((support) => support.register())
        .catch(console.error);
  }
}

/** A system's `init` runs before a module's, so this is in time for the hooks that they raise during theirs. */
export function registerModules(): void {
  listen("babele.init", mapDescriptions);
  listen("combat-tracker-dock-init", trackMeters);
  listen("dice-calculator.keymaps", addPoolButtons);
  if (isActive("healthEstimate")) deriveHitPoints();
  // A file that arrived before the translations would hand its module our language keys in place of words.
  listen("i18nInit", fetchSupport);
}
