// A world that plays one game shows nothing of the other, whose documents, commands and links still work.
import { listen } from "../../../foundry/hooks.ts";
import { listingOf } from "../../../foundry/settings.ts";
import { SYSTEM_ID } from "../../../foundry/system.ts";
import { games, playedGames, typeKey } from "../../base/index.ts";

/** Runs during Foundry's `setup`, when the settings can be read and nothing is drawn yet. */
export function showPlayedGames(): void {
  for (const one of games) {
    const listSettings = listingOf(`${one.id}-`);
    const follow = (): void => {
      const isPlayed = playedGames().includes(one);
      listSettings(isPlayed);
      // Foundry cannot unlist a compendium for a GM, so each game's `unplayed.css` does.
      document.body.classList.toggle(`sp-without-${one.id}`, !isPlayed);
      for (const type in one.actors) Reflect.set(CONFIG.Actor.typeLabels, type, typeKey("Actor", type));
      for (const type in one.items) Reflect.set(CONFIG.Item.typeLabels, type, typeKey("Item", type));
    };
    follow();
    listen(`${SYSTEM_ID}.rulesChanged`, follow);
  }
}
