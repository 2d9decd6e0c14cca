// From actors to a forecast.
import type { Lineup } from "../../../math/forecast/fight.ts";
import { lineupOf, type Rehearsal, rehearse } from "../../../math/forecast/rehearse.ts";
import type { Forecast } from "../../../math/forecast/tally.ts";
import { verdictOf } from "../../../math/forecast/verdict.ts";
import { clamp } from "../../../math/numbers.ts";
import { deadlyFrom, nameOf } from "../../base/index.ts";
import { type Enlisted, type ForecastRules, playOf } from "../../rolls/index.ts";
import type { Pacer } from "./pacer.ts";
import { gameBetween, type Sides, turnsBySide, turnsUnderWay } from "./sides.ts";
import { upkeepOf } from "./upkeep.ts";

export interface Manner extends Pick<Rehearsal, "fights" | "seed" | "tactics"> {
  /** It counts only while no fight is under way between the sides. */
  first?: keyof Sides;
}

export const deadlyChance = (): number => clamp(deadlyFrom.get(), 1, 100) / 100;

/** Reads each actor once, however many rehearsals it is in. */
export class Cast {
  readonly rules: ForecastRules;
  readonly #metres: number | null;
  readonly #pacer: Pacer;
  readonly #enlisted = new Map<Actor, Enlisted>();

  private constructor(rules: ForecastRules, metres: number | null, pacer: Pacer) {
    this.rules = rules;
    this.#metres = metres;
    this.#pacer = pacer;
  }

  static async for(sides: Sides, metres: number | null, pacer: Pacer): Promise<Cast> {
    const play = await playOf(gameBetween(sides));
    return new Cast(await play.forecast(), metres, pacer);
  }

  /** The names of those who have been read and have nothing to attack with. */
  get unarmed(): string[] {
    return [...this.#enlisted].filter(([, { hasAttack }]) => !hasAttack).map(([actor]) => nameOf(actor));
  }

  async lineup(sides: Sides, { tactics, first = "party" }: Manner): Promise<Lineup> {
    const [party, enemies] = [await this.#enlist(sides.party), await this.#enlist(sides.enemies)];
    const turns = turnsUnderWay(sides) ?? turnsBySide(sides, first);
    return lineupOf({ party, enemies, ...turns, ...(tactics && { tactics }) });
  }

  async forecast(sides: Sides, manner: Manner, onProgress?: (share: number) => void): Promise<Forecast> {
    const lineup = await this.lineup(sides, manner);
    const rehearsal = rehearse({ ...manner, ...lineup, names: sides.party.map(nameOf) });
    const forecast = await this.#pacer.finish(rehearsal, onProgress);
    return { ...forecast, verdict: verdictOf(forecast, deadlyChance()) };
  }

  async #enlist(actors: readonly Actor[]): Promise<Lineup["party"]> {
    const contenders = [];
    for (const actor of actors) {
      await this.#pacer.restIfDue();
      const enlisted =
        this.#enlisted.get(actor) ?? (await this.rules.enlist(actor, { metres: this.#metres, upkeepOf }));
      this.#enlisted.set(actor, enlisted);
      contenders.push(enlisted.contender);
    }
    return contenders;
  }
}
