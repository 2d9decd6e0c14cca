import { defineSetting } from "../../../foundry/settings.ts";
import { runForUser } from "../../base/index.ts";
import { trackSetting } from "../tracks/setting.ts";
import type { RequestPreset } from "./window.ts";

/** Opens the GM's window for asking for a roll. Resolves to the card, or to null if it was closed. */
export const openRequest = async (preset: RequestPreset): Promise<ChatMessage | null> =>
  (await import("./window.ts")).openRequestWindow(preset);

/** A world that has never had a track loads none of their code. */
export function showTracks(): void {
  if (game.ready && trackSetting.get().tracks)
    void runForUser(async () => (await import("./show-tracks.ts")).refreshTracks());
}

export const registerTracks = (): void => defineSetting({ ...trackSetting, onChange: showTracks }).register();
