// Only a GM imports an encounter, so a player never loads this.
import { listen } from "../../../foundry/hooks.ts";
import { SYSTEM_ID } from "../../../foundry/system.ts";
import { runForUser } from "../../base/index.ts";

/** The documents of an import, by kind. */
interface Imported {
  Scene?: Scene[];
}

/** A second import updates the scene that the first created. */
function followImport({ pack }: Adventure, _options: object, created: Imported, updated: Imported): void {
  const scene = created.Scene?.[0] ?? updated.Scene?.[0];
  if (!scene || !pack?.startsWith(`${SYSTEM_ID}.`)) return;
  void runForUser(async () => (await import("./encounter.ts")).showEncounter(scene));
}

export function watchImports(): void {
  listen("importAdventure", followImport);
}
