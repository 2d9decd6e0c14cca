// Sheets, windows and the roll dialog.
export * from "./belongings.ts";
export * from "./controls.ts";
export * from "./give-window.ts";
export * from "./item-row.ts";
export * from "./keys.ts";
export * from "./morph.ts";
export * from "./options.ts";
export * from "./panel.ts";
export type * from "./paper.ts";
export * from "./rest-window.ts";
export * from "./roll-dialog.ts";
export * from "./save-field.ts";
export * from "./sheet-actions.ts";
export type * from "./sheet-view.ts";
export * from "./sheets.ts";
export * from "./world-list.ts";
