// Writes the Active Effects that show an actor's statuses as token icons.
import { createEmbedded, deleteEmbedded, save, updateEmbedded } from "../../../foundry/documents.ts";
import { statusEffectData } from "../../../foundry/status-effect-data.ts";
import { iconPath, SYSTEM_ID } from "../../../foundry/system.ts";
import { gameOf, type Status, t } from "../../base/index.ts";
import { modelOf } from "../../engine/index.ts";

/** Marks the mirror's own writes, so that they start no intent. */
const MIRRORED = { [SYSTEM_ID]: "mirror" };

/** The GM can change the picture of their own status, so its icon is known by a flag. */
const OWN_MARKER = { flags: { [SYSTEM_ID]: { marker: true } } };

const isOwnMarker = (effect: ActiveEffect): boolean => foundry.utils.hasProperty(effect, `flags.${SYSTEM_ID}.marker`);

const looksOf = ({ label, icon }: Status): { name: string; img: string } => ({ name: t(label), img: iconPath(icon) });

const defeatedId = (): string => CONFIG.specialStatusEffects.DEFEATED;

async function markDefeated(actor: Actor, defeated: boolean): Promise<void> {
  for (const combat of game.combats) {
    const wrong = combat.combatants.filter((one) => one.actor === actor && one.defeated !== defeated);
    const changes = wrong.map(({ id }) => ({ _id: id, defeated }));
    if (changes.length > 0) await updateEmbedded(combat, "Combatant", changes);
  }
}

async function restyleMarkers(actor: Actor, statuses: readonly Status[]): Promise<void> {
  for (const effect of actor.effects.filter(isOwnMarker)) {
    const status = statuses.find(({ id }) => effect.statuses.has(id));
    const looks = status && looksOf(status);
    if (looks && (looks.name !== effect.name || looks.img !== effect.img)) await save(effect, looks, { ...MIRRORED });
  }
}

export async function mirror(actor: Actor): Promise<void> {
  const statuses = gameOf(actor)?.statuses ?? [];
  const wanted = modelOf(actor)?.statusIds() ?? [];
  const stale = statuses.filter(({ id }) => !wanted.includes(id) && actor.statuses.has(id));
  const missing = statuses.filter(({ id }) => wanted.includes(id) && !actor.statuses.has(id));
  const defeating = [defeatedId(), ...(modelOf(actor)?.outStatuses() ?? [])];
  const markers: string[] = [];
  for (const effect of actor.effects.filter((one) => stale.some(({ id }) => one.statuses.has(id)))) {
    const kept = [...effect.statuses].filter((id) => !stale.some((status) => status.id === id));
    const isMarker =
      kept.length === 0 &&
      (isOwnMarker(effect) || stale.some(({ icon, id }) => effect.img === iconPath(icon) || id === defeatedId()));
    // Somebody's own effect may do more than carry the status, so it stays.
    if (isMarker) markers.push(effect.id ?? "");
    else await save(effect, { statuses: kept }, { ...MIRRORED });
  }
  if (markers.length > 0) await deleteEmbedded(actor, "ActiveEffect", markers, { ...MIRRORED });
  if (missing.length > 0) {
    const effects = missing.map(async (status) => ({
      ...(await statusEffectData(status.id, defeating.includes(status.id))),
      ...looksOf(status),
      ...(status.isOwn && OWN_MARKER),
    }));
    await createEmbedded(actor, "ActiveEffect", await Promise.all(effects), { ...MIRRORED });
  }
  await restyleMarkers(actor, statuses);
  if ([...stale, ...missing].some(({ id }) => defeating.includes(id)))
    await markDefeated(actor, !!modelOf(actor)?.isDefeated());
}
