// Sheets, windows and the roll dialog.
export * from "./controls.ts";
export * from "./morph.ts";
export * from "./panel.ts";
export * from "./roll-dialog.ts";
export * from "./save-field.ts";
export * from "./sheet-actions.ts";
export type * from "./sheet-view.ts";
export * from "./sheets.ts";
