// An actor's copy of a library entry.
import { SYSTEM_ID } from "../../foundry/system.ts";
import { type ItemSource, sourceOf } from "./goods.ts";
import { patched, type Stored } from "./paths.ts";

/** The UUID of the entry that an actor's item was copied from. */
export const ENTRY = `flags.${SYSTEM_ID}.entry`;

/** The data for an actor's copy, which remembers its entry so that edits can be pushed to it. */
export const copyOfEntry = (entry: Item): ItemSource =>
  patched({ ...sourceOf(entry) }, { flags: { [SYSTEM_ID]: { entry: entry.uuid } } }) as Stored & ItemSource;
