import { openWorld, USER_IDS } from "../harness/index.ts";
import type { WorldOptions } from "../harness/world.ts";
import { Seat } from "./seat.ts";

export interface Cast {
  actors: object[];
  /** The name of player 1's character. */
  character?: string;
  /** The active scene, if there is one. */
  scene?: { grid?: object; tokens: [actor: string, x: number, y: number][] };
}

export interface TableOptions extends WorldOptions {
  cast?: Cast;
  /** A game's own kind of seat. */
  seat?: typeof Seat;
}

export const ownedBy = (user: keyof typeof USER_IDS) => ({ ownership: { [USER_IDS[user]]: 3 } });

/** Runs in each page, for the functions that tests send there. */
function equipPage() {
  globalThis.who = (name) => game.scenes.active?.tokens.getName(name)?.actor ?? game.actors.getName(name);
  globalThis.closeWindows = async (selector = "*") => {
    for (const app of foundry.applications.instances.values()) {
      if (app.hasFrame && app.element?.querySelector(selector)) await app.close({ animate: false });
    }
  };
}

export function furnish(gm: Seat, cast: Cast) {
  return gm.run(
    async ({ actors, character, scene, player }) => {
      await Actor.createDocuments(actors);
      if (character) await game.users.get(player).update({ character: game.actors.getName(character).id });
      if (!scene) return;
      const { tokens, ...more } = scene;
      const stage = await Scene.create({ name: "Stage", active: true, ...more });
      const placed = await Promise.all(
        tokens.map(([name, x, y]) => game.actors.getName(name).getTokenDocument({ x, y })),
      );
      await stage.createEmbeddedDocuments(
        "Token",
        placed.map((token) => token.toObject()),
      );
    },
    { ...cast, player: USER_IDS.player1 },
  );
}

/** Opens a world, and gives a seat for each user by name, such as `gm` and `player1`. `join` seats one more. */
export async function openTable({ cast, seat = Seat, module, ...options }: TableOptions = {}) {
  const world = await openWorld({ ...options, module: [equipPage, module ?? []].flat() });
  const seats = world.clients.map((client) => new seat(world, client));
  const byName = Object.fromEntries(seats.map((one) => [one.name, one]));
  if (cast) await furnish(byName.gm, cast);
  return { world, seats, ...byName, join: async (user) => new seat(world, await world.join(user)) };
}

/** Clicks each control, on whichever user's page it is, before any of them hears of another's click. */
export function clickAtOnce(world, ...controls) {
  return world.atOnce(async () => {
    for (const control of controls) await control.evaluate((element) => element.click());
  });
}
