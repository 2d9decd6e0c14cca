import { counted, integer, phrase, shape, string } from "../../table/base/index.ts";
import { defineAward, defineChange, defineTakeOver } from "../../table/engine/index.ts";
import type { CreatureData } from "../data/creature-data.ts";
import { LIMITS } from "../rules/limits.ts";
import { isStat } from "../rules/stats.ts";
import { GAME_ID } from "../settings.ts";

export const award = defineAward(GAME_ID);
export const takeOver = defineTakeOver(GAME_ID);

/** One more point in a stat or a skill group. `name` and `cost` are for the receipt. */
export const raise = defineChange<CreatureData, { id: string; name: string; cost: number }>({
  id: "stardust.raise",
  parse: shape({ id: string(), name: string(), cost: integer(0) }),
  mutate(data, { id, name, cost }) {
    const group = data.groups.find((one) => one.id === id);
    const value = isStat(id)
      ? Math.min(data.stats[id].value + 1, LIMITS.dice)
      : Math.min((group?.points ?? 0) + 1, LIMITS.rerolls);
    if (isStat(id)) data.stats[id].value = value;
    else if (group) group.points = value;
    else data.groups.push({ id, points: value });
    return [phrase("STARDUST.Growth.Raised", { name, value, cost: counted("POOL.Growth.Points", cost) })];
  },
});
