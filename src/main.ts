// This import comes first, so that it hears of a failure in any other.
import { startUp } from "./foundry/start-up.ts";
import { pdb6 } from "./pdb6/index.ts";
import * as rules from "./rules.ts";
import { stardust } from "./stardust/index.ts";
import { initTable, readyTable } from "./table/index.ts";

startUp({ init: () => initTable([stardust, pdb6], { pdb6: rules.pdb6, stardust: rules.stardust }), ready: readyTable });

// Only an export of the entry stays in the start chunk for certain.
export { KEPT_AT_START } from "./table/index.ts";
