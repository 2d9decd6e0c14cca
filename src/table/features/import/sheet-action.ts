import type { SheetAction } from "../../ui/index.ts";

/** For the `paste` button of an actor's sheet. */
export const pasteIntoSheet: SheetAction<Actor> = async ({ document }) =>
  (await import("./window.ts")).openImport(document);
