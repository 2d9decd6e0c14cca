// What the token HUD and the GM screen do to several actors of one game at once.
import { nameOf, notify, phrase, type Status, t } from "../../base/index.ts";
import { applyChanges } from "../../cards/index.ts";
import { changesOf } from "../../engine/index.ts";
import type { AmountKind, GamePlay, Rollable } from "../../rolls/index.ts";
import { attackTogether } from "../attacks/mob.ts";
import { rollablesOf } from "../use/rollables.ts";

/** Several attack together. For any other roll only a single actor gets the dialog, and those who lack it are named. */
export async function rollForAll(play: GamePlay, actors: Actor[], rollable: Rollable, dialog: boolean): Promise<void> {
  const { id, label, isAttack } = rollable;
  if (isAttack && actors.length > 1) return void (await attackTogether(play, actors, rollable, dialog));
  const lacking: string[] = [];
  for (const actor of actors) {
    // Another actor's copy of a weapon has its own id.
    const own = rollablesOf(play, actor);
    const what = own.find((one) => one.id === id) ?? own.find((one) => one.label === label);
    if (what) await play.roll(actor, what.id, { dialog: dialog && actors.length === 1 });
    else lacking.push(nameOf(actor));
  }
  if (lacking.length > 0) notify(t("POOL.Hud.Lacking", { roll: label, names: lacking.join(", ") }));
}

/** A negative amount heals. One receipt undoes it for all. */
export async function dealToAll(actors: Actor[], kind: AmountKind, amount: number): Promise<void> {
  const orders = actors.map((actor) => ({ actor, order: kind.order(amount) }));
  await applyChanges(orders, {
    title: phrase(amount > 0 ? "POOL.Hud.Dealt" : "POOL.Hud.Healed", { kind: kind.label }),
  });
}

export async function setStatusOfAll(actors: Actor[], { id }: Status, active: boolean): Promise<void> {
  const orders = actors.flatMap((actor) => {
    const order = changesOf(actor)?.forStatus(id, active);
    return order ? [{ actor, order }] : [];
  });
  // Each row names the condition. Saved receipts also have the titles `POOL.Hud.StatusOn` and `POOL.Hud.StatusOff`.
  await applyChanges(orders, { title: phrase("POOL.Hud.Conditions") });
}
