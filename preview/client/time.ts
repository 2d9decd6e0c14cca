import { strict } from "../data/strict.ts";
import type { Data } from "../data/types.ts";
import { ask } from "./connection.ts";
import { game } from "./globals.ts";
import { Hooks } from "./hooks.ts";

export function startClock(): Data {
  let worldTime = 0;
  game.settings.register("core", "time", {
    scope: "world",
    type: Number,
    default: 0,
    onChange(time: number, options: Data, userId: string) {
      const delta = time - worldTime;
      worldTime = time;
      Hooks.callAll("updateWorldTime", time, delta, options, userId);
    },
  });
  worldTime = game.settings.get("core", "time");
  const set = async (time: number, options?: Data): Promise<number> => {
    if (!Number.isFinite(time)) throw new Error("The preview's clock takes a number of seconds.");
    return game.settings.set("core", "time", time, options);
  };
  return strict("game.time", {
    get worldTime() {
      return worldTime;
    },
    get serverTime() {
      return Date.now();
    },
    sync: () => ask({ kind: "sync" }),
    set,
    advance: (seconds: number, options?: Data) => set(worldTime + seconds, options),
  });
}
