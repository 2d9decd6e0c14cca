import { DATA_VERSION, dataVersion, isWorldNewer, NEW_WORLD, t } from "../../base/index.ts";
import { asWriter, onTakeover } from "../../engine/index.ts";

async function updateWorld(): Promise<void> {
  if (dataVersion.get() === NEW_WORLD) await dataVersion.set(DATA_VERSION);
  else if (dataVersion.get() < DATA_VERSION) await (await import("./migrate.ts")).migrateWorld();
}

/** Runs during Foundry's `init`. */
export function registerMigration(): void {
  dataVersion.register();
  Hooks.once("ready", () => {
    if (isWorldNewer()) ui.notifications.warn(t("POOL.Migration.Newer"), { permanent: true });
  });
  onTakeover(() => asWriter(updateWorld));
}
