// When a fight ends, the GM gets a card for each game that has something to offer.
import { actorTypeOf, gameOf, games, runForUser } from "../../base/index.ts";
import { lotsOf, postCard } from "../../cards/index.ts";
import { isWriter } from "../../engine/index.ts";
import { aftermathCard, offersOf } from "./aftermath.ts";

const actorsOf = (combatants: readonly Combatant[], gameId: string): Actor[] =>
  [...new Set(combatants.flatMap(({ actor }) => actor ?? []))].filter((actor) => gameOf(actor)?.id === gameId);

const uuidsOf = (actors: readonly Actor[]): string[] => actors.map(({ uuid }) => uuid ?? "");

async function postOffers({ combatants }: Combat): Promise<void> {
  const standing = combatants.filter(({ isDefeated }) => !isDefeated);
  const defeated = combatants.filter(({ isDefeated }) => isDefeated);
  for (const { id } of games) {
    const party = actorsOf(standing, id).filter((actor) => actorTypeOf(actor)?.linked);
    const fallen = actorsOf(defeated, id).filter((actor) => !actor.hasPlayerOwner && lotsOf(actor).length > 0);
    if (fallen.length === 0 && (party.length === 0 || (await offersOf(id)).length === 0)) continue;
    await postCard(aftermathCard, { game: id, actors: uuidsOf(party), fallen: uuidsOf(fallen) }, { mode: "gm" });
  }
}

export function offerAftermath(): void {
  Hooks.on("deleteCombat", (combat) => {
    if (combat.round > 0 && isWriter()) void runForUser(() => postOffers(combat));
  });
}
