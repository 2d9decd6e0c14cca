// Free feats: the world's for a new character, and those that a species brings with it and takes away again.
import { createEmbedded, deleteEmbedded, prefillSystem, updateSource } from "../../foundry/documents.ts";
import { notify, t } from "../../table/base/index.ts";
import { type WorldStart, worldStart } from "../settings.ts";
import { featOf } from "./feat.ts";
import type { SpeciesModel } from "./species.ts";

const grantedBy = (species: Item, actor: Actor): string[] =>
  actor.items.contents.flatMap((item) => (item.id && featOf(item)?.grantedBy === species.id ? [item.id] : []));

async function freeCopies(listed: WorldStart["feats"], giver: string): Promise<object[]> {
  const feats: object[] = [];
  for (const { uuid, name } of listed) {
    const item = (await fromUuid(uuid)) as Item | null;
    const feat = featOf(item);
    if (feat) feats.push({ ...item?.toObject(), system: { ...feat.toObject(), free: true, grantedBy: giver } });
    else notify(t("PDB6.Warning.FeatGone", { name }));
  }
  return feats;
}

/** For a character that is about to be created. */
export async function giveWorldStart(actor: Actor): Promise<void> {
  const { level, feats } = worldStart.get();
  if (level) prefillSystem<{ level: string }>(actor, { level });
  const granted = (await freeCopies(feats, "")).map((feat) => ({ ...feat, _id: foundry.utils.randomID() }));
  if (granted.length > 0) updateSource(actor, { items: [...actor.toObject().items, ...granted] });
}

export async function grant(species: Item, actor: Actor, model: SpeciesModel): Promise<void> {
  const feats = await freeCopies(model.feats, species.id ?? "");
  if (feats.length > 0) await createEmbedded(actor, "Item", feats);
}

export async function revoke(species: Item, actor: Actor): Promise<void> {
  const ids = grantedBy(species, actor);
  if (ids.length > 0) await deleteEmbedded(actor, "Item", ids);
}
