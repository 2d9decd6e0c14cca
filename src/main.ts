import { pdb6 } from "./pdb6/index.ts";
import * as rules from "./rules.ts";
import { stardust } from "./stardust/index.ts";
import { initTable, readyTable } from "./table/index.ts";

Hooks.once("init", () => initTable([stardust, pdb6], { ...rules }));
Hooks.once("ready", readyTable);
