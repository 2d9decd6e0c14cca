import { expect, test } from "vitest";
import {
  FIRST_ATTACKS,
  gzippedKilobytes,
  MOST_FILES,
  MOST_KILOBYTES,
  playToFirstCard,
  prepareEncounter,
} from "../../../scripts/first-card.ts";
import { DIST, SYSTEM_ID } from "../../../scripts/paths.ts";
import { openWorld } from "../harness/index.ts";

test.each(FIRST_ATTACKS)(
  "$game: joining, opening a sheet and one attack fetch few files, and little",
  async (attack) => {
    const world = await openWorld({ warm: false, newPlayers: true });
    await prepareEncounter(world, attack);
    const { files } = await playToFirstCard(world, attack);

    expect(files).toContain(`${SYSTEM_ID}.js`);
    expect(files.length, files.join(", ")).toBeLessThanOrEqual(MOST_FILES);
    expect(gzippedKilobytes(DIST, files), files.join(", ")).toBeLessThanOrEqual(MOST_KILOBYTES);
  },
);
