// Browsing the library, and what a GM does with its entries.
export * from "./picker.ts";
export type * from "./rules.ts";
export * from "./sections.ts";
