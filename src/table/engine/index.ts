// Changes, the ledger, Undo, intents and the clock. No page and no cards, so it runs in Node.
export * from "./actor-model.ts";
export * from "./change.ts";
export * from "./clock.ts";
export * from "./deltas.ts";
export * from "./intents.ts";
export * from "./item-model.ts";
export * from "./ledger.ts";
