// What the buttons of a player's welcome do. Each looks at the world as it is now, and not as it was on their first day.
import { openSheet } from "../../../foundry/apps.ts";
import { startTour } from "../../../foundry/tours.ts";
import { type GameInfo, gameOf, playedGames, Refusal } from "../../base/index.ts";
import { helpOf, ownCharacter } from "./first-steps.ts";
import { listTours } from "./tours.ts";

export { listTours };

function usersGame(): GameInfo | undefined {
  return gameOf(ownCharacter(playedGames())) ?? playedGames()[0];
}

const STEPS: Record<string, (gameId: string) => Promise<unknown>> = {
  async sheet() {
    const character = ownCharacter(playedGames());
    if (!character) throw new Refusal("POOL.Guide.NoCharacter");
    await openSheet(character);
  },

  async tour(gameId) {
    await listTours();
    await startTour(gameId);
  },

  async help(gameId) {
    const help = await helpOf(gameId);
    if (!help) throw new Refusal("POOL.Guide.NoHelp");
    await openSheet(help);
  },
};

export async function follow(clicked: EventTarget | null): Promise<void> {
  const step = (clicked as HTMLElement).closest<HTMLElement>("[data-guide]")?.dataset.guide ?? "";
  const played = usersGame();
  if (played && Object.hasOwn(STEPS, step)) await STEPS[step]?.(played.id);
}
