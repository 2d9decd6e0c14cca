// The world's free feats for a new character.
import { prefillSystem, updateSource } from "../../foundry/documents.ts";
import { grantedCopies } from "../../table/engine/index.ts";
import { worldStart } from "../settings.ts";

/** For a character that is about to be created. */
export async function giveWorldStart(actor: Actor): Promise<void> {
  const { level, feats } = worldStart.get();
  if (level) prefillSystem<{ level: string }>(actor, { level });
  const granted = (await grantedCopies(actor, feats, "")).map((feat) => ({ ...feat, _id: foundry.utils.randomID() }));
  if (granted.length > 0) updateSource(actor, { items: [...actor.toObject().items, ...granted] });
}
