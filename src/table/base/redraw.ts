import { announceByHook } from "../../foundry/hooks.ts";
import { allActors } from "./actors.ts";

/** Derives every actor afresh and redraws open sheets, after a setting that they read has changed. */
export function redrawSheets(): void {
  for (const actor of allActors()) {
    actor.reset();
    for (const document of [actor, ...actor.items]) document.render(false);
  }
  for (const item of game.items) item.render(false);
  announceByHook("rulesChanged", {});
}
