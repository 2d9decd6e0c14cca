// The harms and statuses that a name can mean, hidden from players or not.
import { systemOf } from "../../foundry/documents.ts";
import { entryCalled } from "../../table/engine/index.ts";
import type { Tier } from "../rules/harms.ts";
import type { HarmDetails } from "./fields.ts";
import { HarmModel, StatusModel } from "./items.ts";

/** With a `tier`, only a harm of that tier. */
export const harmCalled = (name: string, tier?: Tier): HarmModel | null =>
  systemOf(
    entryCalled("stardustHarm", name, (entry) => !tier || systemOf(entry, HarmModel)?.tier === tier),
    HarmModel,
  );

export const statusCalled = (name: string): StatusModel | null =>
  systemOf(entryCalled("stardustStatus", name), StatusModel);

export type HarmEffects = Pick<HarmDetails, "removal" | "modifiers">;

/** A copy of what the library's harm of this name does. */
export function harmEffects(name: string, tier?: Tier): HarmEffects | undefined {
  const entry = harmCalled(name, tier)?.toObject();
  return entry && { removal: entry.removal, modifiers: entry.modifiers };
}
