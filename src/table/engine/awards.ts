// The points that a GM gives to characters, in any game.
import { entries, type Entry, type Fields, list, text, whole } from "../../foundry/fields.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";
import { sum } from "../../math/numbers.ts";
import {
  actorTypeOf,
  arrayOf,
  counted,
  integer,
  namesOf,
  optionalString,
  phrase,
  Refusal,
  shape,
  string,
} from "../base/index.ts";
import { type Change, defineChange, gmOnly } from "./change.ts";

export const MAX_AWARD = 100;

/** A flag, and so outside the ledger: Undo must not wind back the record of what it undid. */
export const PURCHASE_LOG = `flags.${SYSTEM_ID}.purchases`;

export interface Award {
  points: number;
  reason: string;
}

export interface Awarded {
  awards: (Entry & Award)[];
  /** The UUIDs of the characters whom this one took over from. */
  replaces: string[];
}

export const awardFields = (): Fields<Awarded> => ({
  awards: entries({ points: whole(1), reason: text() }),
  replaces: list(text()),
});

export const awardsOf = (actor: Actor): Awarded["awards"] => (actor.system as Partial<Awarded>).awards ?? [];

export const awardedTo = (actor: Actor): number => sum(awardsOf(actor).map(({ points }) => points));

export const defineAward = (gameId: string): Change<Awarded, Award> =>
  defineChange<Awarded, Award>({
    id: `${gameId}.award`,
    parse: shape({ points: integer(-MAX_AWARD, MAX_AWARD), reason: optionalString }),
    allowed: gmOnly,
    mutate(data, { points, reason }, { actor, newId }) {
      if (!actorTypeOf(actor)?.linked) throw new Refusal("POOL.Growth.NoPoints", namesOf(actor));
      data.awards.push({ id: newId(), points, reason });
      return [counted("POOL.Growth.Points", points)];
    },
  });

export interface Inheritance extends Pick<Awarded, "awards"> {
  /** A UUID. */
  from: string;
}

const MOST_AWARDS = 10_000;

/** A copy of a character, or one who comes back, has some of them already. */
export const awardsLackedBy = (held: Awarded["awards"], offered: Awarded["awards"]): Awarded["awards"] =>
  offered.filter(({ id }) => !held.some((award) => award.id === id));

export const defineTakeOver = (gameId: string): Change<Awarded, Inheritance> =>
  defineChange<Awarded, Inheritance>({
    id: `${gameId}.takeOver`,
    parse: shape({
      from: string(),
      awards: arrayOf(shape({ id: string(), points: integer(), reason: string(Infinity) }), MOST_AWARDS),
    }),
    allowed: gmOnly,
    mutate(data, { from, awards }) {
      const gained = awardsLackedBy(data.awards, awards);
      data.awards.push(...gained);
      data.replaces.push(from);
      const points = counted("POOL.Growth.Points", sum(gained.map((award) => award.points)));
      return [phrase("POOL.Growth.Replace.Awards", { points })];
    },
  });
