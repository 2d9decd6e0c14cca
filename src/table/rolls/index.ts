// Roll classes, odds, and the pipeline that every roll goes through.
export * from "./card-face.ts";
export * from "./dice-view.ts";
export type * from "./downtime-rules.ts";
export type * from "./forecast-rules.ts";
export type * from "./growth-rules.ts";
export type * from "./hud-rules.ts";
export * from "./odds-view.ts";
export * from "./party-rules.ts";
export * from "./pipeline.ts";
export * from "./play.ts";
export * from "./pool-die.ts";
export type * from "./request-rules.ts";
export * from "./success-pool-roll.ts";
export type * from "./use-rules.ts";
export type * from "./import-rules.ts";
