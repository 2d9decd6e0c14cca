import { DATA_VERSION, dataVersion, isWorldNewer, NEW_WORLD, runForUser, t } from "../../base/index.ts";
import { inTurn } from "../../engine/index.ts";

async function checkDataVersion(): Promise<void> {
  if (isWorldNewer()) ui.notifications.warn(t("POOL.Migration.Newer"), { permanent: true });
  if (dataVersion.get() >= DATA_VERSION || !game.user.isActiveGM) return;
  if (dataVersion.get() === NEW_WORLD) await dataVersion.set(DATA_VERSION);
  else await inTurn(async () => (await import("./migrate.ts")).migrateWorld());
}

/** Runs during Foundry's `init`. */
export function registerMigration(): void {
  dataVersion.register();
  Hooks.once("ready", () => void runForUser(checkDataVersion));
}
