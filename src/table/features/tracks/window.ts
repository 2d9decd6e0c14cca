// The GM makes a track, or changes or deletes one.
import { notify, Refusal, t } from "../../base/index.ts";
import { sendIntent } from "../../engine/index.ts";
import { openPanel } from "../../ui/index.ts";
import { deleteTrackIntent, putTrackIntent, restoreTrackIntent } from "./intents.ts";
import { requireTrack, storedTracks } from "./store.ts";
import { MAX_TRACK_NAME, MAX_TRACK_SIZE, type TrackOutline } from "./track.ts";

const USUAL_SIZE = 6;

/** For the `table/requests/track-fields` partial. */
export const TRACK_BOUNDS = { longestName: MAX_TRACK_NAME, maxSize: MAX_TRACK_SIZE };

/** Its id is fixed at once, so that trying again after a failure makes no second track. */
export const newOutline = (): TrackOutline => ({
  id: foundry.utils.randomID(),
  name: "",
  size: USUAL_SIZE,
  isSecret: false,
});

interface TrackWindowView {
  bounds: typeof TRACK_BOUNDS;
  canDelete: boolean;
  /** The track that can be brought back. */
  deleted: TrackOutline | null;
}

/** With no id, a new one. */
export async function askTrack(id?: string): Promise<void> {
  if (!game.user.isGM) throw new Refusal("POOL.Refusal.NotYours");
  const outline = id ? requireTrack(id) : newOutline();
  await openPanel<{ outline: TrackOutline }, unknown, TrackWindowView>({
    id: "track",
    title: t(id ? "POOL.Track.Title" : "POOL.Track.New"),
    theme: "table",
    width: 360,
    template: "table/requests/track-window",
    state: { outline },
    context: () => ({ bounds: TRACK_BOUNDS, canDelete: !!id, deleted: id ? null : storedTracks().deleted }),
    actions: {
      async deleteTrack(panel) {
        const { name } = requireTrack(outline.id);
        await sendIntent(deleteTrackIntent, outline.id);
        notify(t("POOL.Track.Deleted", { name }), "info");
        await panel.close();
      },
      async restoreTrack(panel, button) {
        await sendIntent(restoreTrackIntent, button.dataset.id ?? "");
        await panel.close();
      },
    },
    submit: {
      label: t(id ? "POOL.Setup.Save" : "POOL.Track.Make"),
      icon: "fa-solid fa-check",
      run: (state) => sendIntent(putTrackIntent, state.outline),
    },
  });
}
