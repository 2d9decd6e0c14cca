// Both games' rules as plain functions, usable without Foundry.
export * as pdb6 from "./pdb6/rules/index.ts";
export * as stardust from "./stardust/rules/index.ts";

// In Foundry these load on demand, behind `api.forecast`, so `main.ts` leaves them out.
export { forecastPdb6 } from "./pdb6/rules/fight/library.ts";
export { forecastStardust } from "./stardust/rules/fight/library.ts";
export type { Forecast } from "./math/forecast/tally.ts";
