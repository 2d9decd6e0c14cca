// Changes, the ledger, Undo, intents and the clock. No page and no cards, so it runs in Node.
export * from "./actor-model.ts";
export * from "./awards.ts";
export * from "./change.ts";
export * from "./clock.ts";
export * from "./copies.ts";
export * from "./goods.ts";
export * from "./history.ts";
export * from "./intents.ts";
export * from "./item-model.ts";
export * from "./ledger.ts";
export * from "./legs.ts";
export * from "./library.ts";
export * from "./paths.ts";
export * from "./save.ts";
export * from "./stored.ts";
export * from "./usage.ts";
export * from "./writer.ts";
