import { isOwnedBy } from "../../foundry/documents.ts";
import type { Entry } from "../../foundry/fields.ts";
import { integer, oneOf, optional, phrase, Refusal, shape, string } from "../../table/base/index.ts";
import { defineChange } from "../../table/engine/index.ts";
import type { CreatureData } from "../data/creature-data.ts";
import type { ModifierEntry } from "../data/fields.ts";
import type { HarmModel } from "../data/items.ts";
import { hasRoom, type Tier, tierBelow, TIERS } from "../rules/harms.ts";
import { type Treatment, TREATMENT_TABLE, TREATMENTS } from "../rules/treatment.ts";
import { type DealtHarm, dealtHarm, modifierList, ticked } from "./inputs.ts";
import { meterLine } from "./strike.ts";

export function entryOf<E extends Entry>(list: readonly E[], id: string): E {
  const entry = list.find((one) => one.id === id);
  if (!entry) throw new Refusal("POOL.Refusal.Gone");
  return entry;
}

export const removeHarm = defineChange<CreatureData, { id: string }>({
  id: "stardust.removeHarm",
  parse: shape({ id: string() }),
  mutate(data, { id }) {
    const { name } = entryOf(data.harms, id);
    data.harms = data.harms.filter((harm) => harm.id !== id);
    return [phrase("STARDUST.Receipt.Removed", { name })];
  },
});

/** Replaces what is written on a harm. A new tier moves it, if that track has room. */
export const editHarm = defineChange<CreatureData, { id: string; harm: DealtHarm; treated: boolean }>({
  id: "stardust.editHarm",
  parse: shape({ id: string(), harm: dealtHarm, treated: ticked }),
  mutate(data, { id, harm: { name, tier, kind, removal, modifiers }, treated }) {
    const harm = entryOf(data.harms, id);
    const track = phrase(`STARDUST.Tier.${tier}`);
    const moves = harm.tier !== tier;
    if (moves && !hasRoom(data.harms, tier)) throw new Refusal("STARDUST.Refusal.TrackFull", { tier: track });
    Object.assign(harm, { name: name || harm.name, tier, kind, removal, modifiers, treated });
    return moves ? [phrase("STARDUST.Receipt.Moved", { name: harm.name, tier: track })] : [];
  },
});

/** Moves a harm down from `from`, on which it must still be. With null for `modifiers` it keeps its own. */
export const easeHarm = defineChange<CreatureData, { id: string; from: Tier; modifiers: ModifierEntry[] | null }>({
  id: "stardust.easeHarm",
  parse: shape({ id: string(), from: oneOf(TIERS), modifiers: optional(modifierList, null) }),
  mutate(data, { id, from, modifiers }, context) {
    const harm = entryOf(data.harms, id);
    const tier = tierBelow(from);
    if (!tier || harm.tier !== from) throw new Refusal("STARDUST.Healing.HasMoved", { name: harm.name });
    const eased = { ...harm, tier, modifiers: modifiers ?? harm.modifiers, lethal: false };
    return editHarm.mutate(data, { id, harm: eased, treated: harm.treated }, context);
  },
});

export const treat = defineChange<CreatureData, { treatment: Treatment; relief: number }>({
  id: "stardust.treat",
  parse: shape({ treatment: oneOf(TREATMENTS), relief: integer(0) }),
  allowed: (user, actor, { treatment }) =>
    isOwnedBy(actor, user) && !(TREATMENT_TABLE[treatment].needsConsent && game.users.activeGM),
  mutate(data, { treatment, relief }) {
    const { meter } = TREATMENT_TABLE[treatment];
    const from = data[meter].value;
    data[meter].value = Math.max(0, from - relief);
    return [meterLine(meter, from, data[meter].value)];
  },
});

/** Anyone may try First Aid, and an injury's one attempt is spent whether it passes or fails. */
export const markTreated = defineChange<CreatureData, { id: string }>({
  id: "stardust.spendAttempt",
  parse: shape({ id: string() }),
  allowed: () => true,
  mutate(data, { id }) {
    const harm = entryOf(data.harms, id);
    const line = phrase(harm.treated ? "STARDUST.Receipt.TreatedAgain" : "STARDUST.Receipt.Treated", {
      name: harm.name,
    });
    harm.treated = true;
    return [line];
  },
});

export function harmFromPreset(preset: HarmModel): DealtHarm {
  const { tier, kind, lethal, removal, modifiers } = preset.toObject();
  return { name: preset.parent.name, tier, kind, lethal, removal, modifiers };
}
