// Text, refusals, input, settings, and who is where.
export * from "./actors.ts";
export * from "./boxes.ts";
export * from "./candidates.ts";
export * from "./clicks.ts";
export * from "./data-version.ts";
export * from "./distance.ts";
export * from "./games.ts";
export * from "./hidden.ts";
export * from "./house-rules.ts";
export * from "./ids.ts";
export * from "./input.ts";
export * from "./records.ts";
export * from "./redraw.ts";
export * from "./refusal.ts";
export * from "./selection.ts";
export * from "./settings.ts";
export * from "./text.ts";
