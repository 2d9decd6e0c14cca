import { defineSetting } from "../../../foundry/settings.ts";

/** Every progress track of the world. `store.ts` reads and writes it. */
export const trackSetting = defineSetting<{ tracks?: unknown; deleted?: unknown }>({
  key: "tracks",
  scope: "world",
  initial: {},
});
