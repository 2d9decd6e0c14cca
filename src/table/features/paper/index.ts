// What both games' printouts are made of.
export * from "./entries.ts";
export * from "./parts.ts";
