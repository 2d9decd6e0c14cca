import { listen } from "../../foundry/hooks.ts";
import { runForUser } from "../../table/base/index.ts";
import { clockSince } from "../settings.ts";
import { creatureOf } from "./creature.ts";

/** A status's time left changes with no write, so nothing else would redraw it. */
function redrawTimers(): void {
  for (const app of foundry.applications.instances.values()) {
    const subject: unknown = Reflect.get(app, "document");
    if (subject instanceof Actor && creatureOf(subject)?.statuses.length) subject.render(false);
  }
}

function noteRuleChange({ key }: { key: string }): void {
  if (!game.user.isActiveGM || !key.endsWith(".stardust-recoverWithClock")) return;
  void runForUser(() => clockSince.set(game.time.worldTime));
}

export function watchClock(): void {
  listen("updateWorldTime", redrawTimers);
  for (const hook of ["createSetting", "updateSetting"]) listen(hook, noteRuleChange);
}
