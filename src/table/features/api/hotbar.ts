import { actorFrom, createDocuments } from "../../../foundry/documents.ts";
import { listen } from "../../../foundry/hooks.ts";
import { gameOf, isRecord, Refusal, runForUser } from "../../base/index.ts";
import { playOf } from "../../rolls/index.ts";

interface Dragged {
  actor: string;
  what: string;
}

/** What a sheet put on the drag, or an actor's own item dragged by its row. */
function draggedRoll({ roll, type, uuid }: Record<string, unknown>): Dragged | null {
  if (isRecord(roll) && typeof roll.actor === "string" && typeof roll.what === "string") {
    return { actor: roll.actor, what: roll.what };
  }
  if (type !== "Item" || typeof uuid !== "string" || !/^(Actor|Scene)\./.test(uuid)) return null;
  const item = fromUuidSync(uuid);
  return item instanceof Item && item.actor && gameOf(item)
    ? { actor: item.actor.uuid, what: `item:${item.id}` }
    : null;
}

/** Puts a roll on the hotbar, or for an item that has none, its sheet. A macro holds ids and never a name. */
async function placeMacro({ actor: uuid, what }: Dragged, slot: number): Promise<void> {
  const actor = actorFrom(uuid);
  if (!actor) throw new Refusal("POOL.Api.NoActor");
  const played = gameOf(actor);
  const rollable = played && (await playOf(played.id)).rollables(actor).find(({ id }) => id === what);
  const item = actor.items.get(what.split(":")[1] ?? "");
  const command =
    item && !rollable
      ? `(await fromUuid(${JSON.stringify(item.uuid)}))?.sheet.render({ force: true });`
      : `await game.system.api.roll(${JSON.stringify(uuid)}, ${JSON.stringify(what)}, { event }).catch(console.warn);`;
  const name = rollable?.label ?? item?.name ?? actor.name;
  const earlier = game.macros.find((macro) => macro.command === command && macro.name === name && macro.isAuthor);
  const [macro] = earlier
    ? [earlier]
    : await createDocuments("Macro", [{ name, command, type: "script", img: item?.img ?? actor.img }]);
  if (macro) await game.user.assignHotbarMacro(macro as Macro.Stored, slot);
}

export function registerHotbar(): void {
  // Only a synchronous false stops Foundry from making a macro of its own.
  listen("hotbarDrop", (_hotbar: unknown, data: Record<string, unknown>, slot: number | string) => {
    const dragged = draggedRoll(data);
    if (dragged) void runForUser(() => placeMacro(dragged, Number(slot)));
    return !dragged;
  });
}
