// Chooses what each user does next. Nothing stops two of them from going for the same card or actor.
import { FRAIL, VICTIMS } from "./stage.ts";

export type Random = ReturnType<typeof seeded>;

export function seeded(seed: number) {
  const next = () => {
    seed = (seed + 0x6d2b79f5) | 0;
    const mixed = Math.imul(seed ^ (seed >>> 15), seed | 1);
    const more = (mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61)) ^ mixed;
    return ((more ^ (more >>> 14)) >>> 0) / 2 ** 32;
  };
  const upTo = (most: number) => 1 + Math.floor(next() * most);
  return { upTo, chance: (odds: number) => next() < odds, pick: (list) => list[upTo(list.length) - 1] };
}

const ACTIONS_EACH = 3;
const WEIGHTS = { roll: 4, reroll: 3, card: 8, bar: 2, deal: 3, undoAll: 4, frail: 8, status: 2, turn: 3, time: 5 };
const KINDS = Object.entries(WEIGHTS).flatMap(([kind, weight]) => Array(weight).fill(kind));
const NAMES = Object.keys(VICTIMS);

export const isGM = (user: string): boolean => user.startsWith("gm");

function choose(random: Random, { user, tab }, oracle, holders: Map<string, object>) {
  const { pick, chance, upTo } = random;
  // Now and then a player tries what is not theirs.
  const mine = (name) => isGM(user) || VICTIMS[name].owner === user;
  const target = pick(chance(0.1) ? NAMES : NAMES.filter(mine));
  const { game, pools, status } = VICTIMS[target];
  const blow = { pool: pick(pools), amount: game === "pdb6" ? pick([-3, -2, -1, 1, 2]) : upTo(40) - 15 || 1 };
  const cards = [...oracle.cards.values()];
  const twice = chance(0.2);
  const hold = (what, holder) => {
    if (!holders.has(what)) holders.set(what, holder);
    return holders.get(what) === holder;
  };
  // One turn and one move of the clock at a time: Foundry itself lets a second overwrite the first.
  const claim = (what) => isGM(user) && hold(what, {});
  // The order of changes to the frail must be known, so each is left to one tab.
  const holdFrail = (name) => (isGM(user) || FRAIL[name].owner === user) && hold(name, tab);

  switch (pick(KINDS)) {
    case "roll": {
      const victim = pick(NAMES);
      const weapon = VICTIMS[victim].game === "stardust" ? "Rifle" : "attack";
      return { kind: "roll", target: victim, weapon, faces: Array.from({ length: 4 }, () => pick([1, 5])) };
    }
    case "reroll": {
      const card = pick(cards.filter(({ weapon, rerolls }) => weapon === "Rifle" && rerolls < 2));
      return card && { kind: "reroll", card: card.id, faces: [pick([1, 5, 5])], twice };
    }
    case "card": {
      const card = pick(cards.filter(({ target: name }) => mine(name)).slice(-5));
      return card && { kind: card.isApplied === chance(0.9) ? "undo" : "apply", card: card.id, twice };
    }
    case "bar":
      return { kind: "bar", targets: [target], ...blow };
    case "frail": {
      const name = pick(Object.keys(FRAIL));
      if (!holdFrail(name)) return undefined;
      const receipt = pick([...oracle.receipts].filter(([, { frail }]) => frail === name));
      if (receipt && chance(0.4)) return { kind: "undoAll", card: receipt[0], twice };
      return { kind: "deal", frail: name, pool: pick(FRAIL[name].pools), amount: pick(FRAIL[name].amounts) };
    }
    case "deal": {
      const share = pick([0.2, 0.5, 1]);
      const others = NAMES.filter(
        (name) => name !== target && VICTIMS[name].game === game && mine(name) && chance(share),
      );
      return { kind: "deal", targets: [target, ...others], ...blow };
    }
    case "undoAll": {
      const isMine = ({ targets, hours }) => (hours ? isGM(user) : targets?.every(mine));
      const receipt = pick([...oracle.receipts].filter(([, action]) => isMine(action)));
      const movesClock = receipt?.[1].kind === "passTime";
      return receipt && (!movesClock || claim("time")) && { kind: "undoAll", card: receipt[0], twice };
    }
    case "status":
      return { kind: "status", target, status, active: chance(0.5) };
    case "turn":
      return claim("turn") && { kind: "turn", moves: oracle.turns > 0 ? pick([[1], [1], [1], [-1], [-1, 1]]) : [1] };
    default:
      return claim("time") && { kind: pick(["passTime", "passTime", "moveClock"]), hours: upTo(3) };
  }
}

/** A few actions for each tab, numbered from `first`. `users` has the user of each tab. */
export function planBurst(random: Random, users: string[], oracle, first: number) {
  // Time changes Eve too, so in each burst nobody may touch one of the two.
  const holders = new Map([[random.pick(["Eve", "time"]), {}]]);
  const actions = [];
  for (const [tab, user] of users.entries()) {
    for (let count = 0; count < ACTIONS_EACH; count++) {
      let action;
      while (!action) action = choose(random, { user, tab }, oracle, holders);
      actions.push({ ...action, user, tab, number: first + actions.length });
    }
  }
  return actions;
}
