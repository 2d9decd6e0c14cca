import { actorFrom, createDocuments } from "../../../foundry/documents.ts";
import { gameOf, Refusal } from "../../base/index.ts";
import { usageOf } from "../../engine/index.ts";
import { playOf } from "../../rolls/index.ts";
import { rollablesOf } from "../use/rollables.ts";

export interface Dragged {
  actor: string;
  what: string;
}

/** Puts a roll on the hotbar, or for an item that has none, its sheet. A macro holds ids and never a name. */
export async function placeMacro({ actor: uuid, what }: Dragged, slot: number): Promise<void> {
  const actor = actorFrom(uuid);
  if (!actor) throw new Refusal("POOL.Api.NoActor");
  const played = gameOf(actor);
  const rollable = played && rollablesOf(await playOf(played.id), actor).find(({ id }) => id === what);
  const item = actor.items.get(what.split(":")[1] ?? "");
  const command =
    item && !rollable && !usageOf(item)
      ? `(await fromUuid(${JSON.stringify(item.uuid)}))?.sheet.render({ force: true });`
      : `await game.system.api.roll(${JSON.stringify(uuid)}, ${JSON.stringify(what)}, { event }).catch(console.warn);`;
  const name = rollable?.label ?? item?.name ?? actor.name;
  const earlier = game.macros.find((macro) => macro.command === command && macro.name === name && macro.isAuthor);
  const [macro] = earlier
    ? [earlier]
    : await createDocuments("Macro", [{ name, command, type: "script", img: item?.img ?? actor.img }]);
  if (macro) await game.user.assignHotbarMacro(macro as Macro.Stored, slot);
}
