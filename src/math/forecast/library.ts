// A forecast as other programs ask for it, with every argument checked.
import { aCount, among, type ArgumentCheck, aWhole, listOf, objectOf, wholeFrom } from "../arguments.ts";
import { aText } from "./arguments.ts";
import { contendersUnder } from "./contender.ts";
import { TACTICS } from "./fight.ts";
import { finish, MOST_COMBATANTS, MOST_FIGHTS, type Rehearsal, rehearse } from "./rehearse.ts";
import type { FightRules, Shapes } from "./rules.ts";
import type { Forecast } from "./tally.ts";

export interface PlainFight<Fighter> extends Pick<Rehearsal, "fights" | "seed" | "tactics" | "order"> {
  party: readonly Fighter[];
  enemies: readonly Fighter[];
}

export function checkedForecast<S extends Shapes>(
  fight: PlainFight<unknown>,
  aFighter: ArgumentCheck<S["fighter"]>,
  rules: FightRules<S>,
): Forecast {
  const anySide = listOf((_name, value) => value);
  const { party, enemies, ...how } = objectOf<PlainFight<unknown>>(
    {
      party: anySide,
      enemies: anySide,
      fights: wholeFrom(1, MOST_FIGHTS),
      seed: (name, value) => (typeof value === "string" ? aText : aWhole)(name, value),
      tactics: among(TACTICS),
      order: listOf(aCount),
    },
    ["party", "enemies"],
  )("fight", fight);
  wholeFrom(1)("fight.party.length", party.length);
  wholeFrom(1)("fight.enemies.length", enemies.length);
  const count = wholeFrom(2, MOST_COMBATANTS)("The number of combatants", party.length + enemies.length);
  const { order } = how;
  if (order && (order.length !== count || new Set(order.filter((who) => who < count)).size !== count))
    throw new RangeError(`fight.order must hold each place from 0 to ${count - 1} once`);
  const [ours, theirs] = [listOf(aFighter)("fight.party", party), listOf(aFighter)("fight.enemies", enemies)];
  const contenderOf = contendersUnder(rules);
  const sides = { party: ours.map(contenderOf), enemies: theirs.map(contenderOf) };
  return finish(rehearse({ ...how, ...sides, turn: null, names: ours.map(({ name }) => name) }));
}
