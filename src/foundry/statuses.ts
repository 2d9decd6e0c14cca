import { isV14 } from "./system.ts";

export interface StatusConfig {
  id: string;
  name: string;
  img: string;
  hud: false | { actorTypes: string[] };
}

/** Replaces Foundry's token statuses. Those that its vision and tracker rely on stay, off the HUD. */
export function replaceStatusEffects(ours: StatusConfig[]): void {
  const special: unknown[] = Object.values(CONFIG.specialStatusEffects);
  const core = [...CONFIG.statusEffects];
  const kept = core.filter(({ id }) => special.includes(id) && !ours.some((status) => status.id === id));
  const all = [...ours, ...kept.map((status) => ({ ...status, hud: false }))];
  if (!isV14()) {
    Object.assign(CONFIG, { statusEffects: all });
    return;
  }
  // v14 keys the list by id, and deprecates assigning it.
  for (const { id } of core) Reflect.deleteProperty(CONFIG.statusEffects, id);
  for (const status of all) Reflect.set(CONFIG.statusEffects, status.id, status);
}

/** Adds a status or changes it, and leaves alone what modules have done to the rest of the list. */
export function putStatusEffect(status: StatusConfig): void {
  const listed = CONFIG.statusEffects.find(({ id }) => id === status.id);
  if (listed) Object.assign(listed, status);
  else if (isV14()) Reflect.set(CONFIG.statusEffects, status.id, status);
  else Object.assign(CONFIG, { statusEffects: [...CONFIG.statusEffects, status] });
}
