// `api.forecast`.
import { TACTICS } from "../../../math/forecast/fight.ts";
import { MOST_FIGHTS, USUAL_FIGHTS, USUAL_SEED } from "../../../math/forecast/rehearse.ts";
import type { Forecast } from "../../../math/forecast/tally.ts";
import { MOST_METRES } from "../../../math/lengths.ts";
import { isSameName } from "../../../math/names.ts";
import { gameOf, isHidden, readNumber, Refusal, string, t } from "../../base/index.ts";
import { Cast } from "./cast.ts";
import { Pacer } from "./pacer.ts";
import { metresBetween, SIDES, usualSides } from "./sides.ts";

/** As a macro gave them. */
type Options = Partial<Record<"fights" | "seed" | "tactics" | "first" | "metres", unknown>> & { signal?: AbortSignal };

/** A forecast gives away weapons and wounds, so it is for those who may read the sheet. */
const mayRehearse = (actor: Actor): boolean =>
  game.user.isGM || actor.hasPlayerOwner || (actor.testUserPermission(game.user, "OBSERVER") && !isHidden(actor));

function readChoice<T extends string>(given: unknown, known: readonly T[], refusal: string): T {
  const choice = known.find((one) => typeof given === "string" && isSameName(one, given));
  if (!choice) throw new Refusal(refusal, { known: known.join(", ") });
  return choice;
}

const usualPartyAgainst = (enemies: readonly Actor[]): Actor[] =>
  usualSides(gameOf(enemies[0])?.id ?? "").party.filter((actor) => !enemies.includes(actor));

/** With no `party` it is the usual one. */
export async function forecastFor(party: Actor[] | null, enemies: Actor[], options: Options): Promise<Forecast> {
  const { fights, seed, tactics, first, metres, signal } = options;
  if (enemies.length === 0) throw new Refusal("POOL.Forecast.Refusal.NoEnemies");
  if (signal && !(signal instanceof AbortSignal)) throw new Refusal("POOL.Forecast.Refusal.Signal");
  const sides = { party: party ?? usualPartyAgainst(enemies), enemies };
  if (![...sides.party, ...enemies].every(mayRehearse)) {
    if (party || !enemies.every(mayRehearse)) throw new Refusal("POOL.Forecast.Refusal.NotYours");
    // A refusal would tell of an ally that the GM has hidden.
    sides.party = sides.party.filter(mayRehearse);
  }
  const manner = {
    fights: readNumber(fights ?? USUAL_FIGHTS, { min: 1, max: MOST_FIGHTS, label: t("POOL.Forecast.Fights") }),
    seed: typeof seed === "number" ? seed : string()(seed ?? `${USUAL_SEED}`),
    tactics: readChoice(tactics ?? TACTICS[0], TACTICS, "POOL.Forecast.Refusal.Tactics"),
    first: readChoice(first ?? SIDES[0], SIDES, "POOL.Forecast.Refusal.First"),
  };
  const range = { min: 0, max: MOST_METRES, fractions: true, label: t("POOL.Forecast.Metres") };
  const apart = metres === undefined ? metresBetween(sides) : metres === null ? null : readNumber(metres, range);
  const cast = await Cast.for(sides, apart, new Pacer(signal));
  return cast.forecast(sides, manner);
}
