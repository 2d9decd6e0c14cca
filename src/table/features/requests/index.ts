import type { RequestPreset } from "./window.ts";

/** Opens the GM's window for asking for a roll. Resolves to the card, or to null if it was closed. */
export const openRequest = async (preset: RequestPreset): Promise<ChatMessage | null> =>
  (await import("./window.ts")).openRequestWindow(preset);
