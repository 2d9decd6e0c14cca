// What is built on the layers below: the HUD, the tracker, the GM's tools, chat commands and the API.
export * from "./downtime/index.ts";
export * from "./enemies/index.ts";
export { StashModel } from "./goods/index.ts";
export * from "./library/index.ts";
export * from "./paper/index.ts";
export * from "./requests/index.ts";
export * from "./self-check/expect.ts";
export * from "./start.ts";
export * from "./use/index.ts";
export * from "./use/section.ts";
export { standing } from "./growth/entries.ts";
export { logOf } from "./growth/log.ts";
export * from "./growth/hooks.ts";
export * from "./import/columns/index.ts";
export * from "./import/sheet-action.ts";
