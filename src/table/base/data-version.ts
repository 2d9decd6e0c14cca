import { defineSetting } from "../../foundry/settings.ts";

/** Raise it when a model's `migrateData` learns a new step, so that each world is saved again in the new shape. */
export const DATA_VERSION = 1;

/** The version of a world that no GM has opened yet. */
export const NEW_WORLD = -1;

export const dataVersion = defineSetting<number>({ key: "dataVersion", scope: "world", initial: NEW_WORLD });

/** Such a world may hold fields that we would drop, so nothing writes to it unasked. */
export const isWorldNewer = (): boolean => dataVersion.get() > DATA_VERSION;
