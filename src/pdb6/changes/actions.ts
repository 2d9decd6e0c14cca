import {
  boolean,
  counted,
  integer,
  oneOf,
  optional,
  optionalString,
  type Phrase,
  phrase,
  Refusal,
  signed,
  string,
  worldTime,
} from "../../table/base/index.ts";
import { gmOnly } from "../../table/engine/index.ts";
import {
  type CreatureData,
  type Guard,
  GUARD_KINDS,
  resetTurn,
  USE_KINDS,
  type UseKind,
} from "../data/creature-data.ts";
import type { CreatureModel } from "../data/creature.ts";
import { type FeatModel, featOf } from "../data/feat.ts";
import { gainAction, type TurnState } from "../rules/actions.ts";
import { MAX_DICE } from "../rules/check.ts";
import { DEFENSE_CAPS, isSameGuard } from "../rules/defense.ts";
import { periodsEnded } from "../rules/recovery.ts";
import { closeTurn, openTurn } from "../rules/turn.ts";
import { creatureChange } from "./define.ts";
import { lose, turnTaker } from "./harm.ts";
import { endEncounter, regeneratedLine, regenerationsOf, switchOff } from "./recovery.ts";

const few = optional(integer(0, MAX_DICE), 0);

/** Spending more than is left is allowed, and said. */
export function spend(data: CreatureData, creature: CreatureModel, amount: number): Phrase[] {
  if (amount === 0) return [];
  const isShort = amount > creature.actionCount(data).left;
  data.turn.spent += amount;
  const { left } = creature.actionCount(data);
  return [isShort ? phrase("PDB6.Receipt.OutOfActions") : counted("PDB6.Receipt.Left", left)];
}

function ownFeat(creature: CreatureModel, id: string): FeatModel {
  const feat = featOf(creature.parent.items.get(id));
  if (!feat) throw new Refusal("POOL.Refusal.Gone");
  return feat;
}

/** A click on a pip. A refund starts from what the pips show, however far actions were overspent. */
export const spendActions = creatureChange<{ amount: number }>(
  "spendActions",
  { amount: integer(-MAX_DICE, MAX_DICE) },
  (data, { amount }, { creature }) => {
    data.turn.spent = Math.max(0, Math.min(data.turn.spent, creature.actionCount().total) + amount);
    return [];
  },
);

export const grantAction = creatureChange<object>(
  "grantAction",
  {},
  (data) => {
    data.turn = gainAction(data.turn);
    return [phrase("PDB6.Receipt.BonusAction")];
  },
  { allowed: gmOnly },
);

/** One extra action a turn, from an action pool or from appendages. */
export const drawAction = creatureChange<{ item: string }>(
  "drawAction",
  { item: string() },
  (data, { item }, { creature, newId }) => {
    const feat = ownFeat(creature, item);
    const { name } = feat;
    if (data.drawn.includes(item)) throw new Refusal("PDB6.Refusal.Drawn", { name });
    if (!feat.extraAction) {
      if (creature.used(feat, "actionPool") >= feat.actionPool) throw new Refusal("PDB6.Refusal.PoolEmpty", { name });
      data.uses.push({ id: newId(), item, kind: "actionPool" });
    }
    data.drawn.push(item);
    data.turn = gainAction(data.turn);
    return [phrase("PDB6.Receipt.Drawn", { name: feat.extraAction || name })];
  },
);

export const switchItem = creatureChange<{ item: string; on: boolean }>(
  "switchItem",
  { item: string(), on: boolean },
  (data, { item, on }, { creature, fighting }) => {
    const { name } = ownFeat(creature, item);
    if (on === data.switchedOn.includes(item)) return [];
    const cost = on && fighting ? spend(data, creature, 1) : [];
    if (on) data.switchedOn.push(item);
    else switchOff(data, creature, [item]);
    return [phrase(on ? "PDB6.Receipt.SwitchedOn" : "PDB6.Receipt.SwitchedOff", { name }), ...cost];
  },
);

/** A correction of how many uses are spent. */
export const setUses = creatureChange<{ item: string; kind: UseKind; used: number }>(
  "setUses",
  { item: string(), kind: oneOf(USE_KINDS), used: few },
  (data, { item, kind, used }, { newId }) => {
    const others = data.uses.filter((use) => use.item !== item || use.kind !== kind);
    const held = data.uses.filter((use) => !others.includes(use));
    data.uses = [...others, ...Array.from({ length: used }, (_, index) => held[index] ?? { id: newId(), item, kind })];
    return [];
  },
);

/** All that one check costs its roller. */
export interface Payment {
  actions: number;
  /** The id of the ambush that it springs. */
  ambush: string;
  /** The id of the power that it uses, and the kind of use spent. */
  item: string;
  use: UseKind | "";
  stamina: number;
  sanity: number;
}

export const pay = creatureChange<Payment>(
  "pay",
  {
    actions: few,
    ambush: optionalString,
    item: optionalString,
    use: optional(oneOf(["", ...USE_KINDS]), "" as const),
    stamina: few,
    sanity: few,
  },
  (data, { actions, ambush, item, use, stamina, sanity }, { creature, newId }) => {
    data.ambushes = data.ambushes.filter(({ id }) => id !== ambush);
    if (use) data.uses.push({ id: newId(), item, kind: use });
    return [
      ...(ambush ? [phrase("PDB6.Receipt.Sprung")] : []),
      ...spend(data, creature, actions),
      ...(use ? [phrase("PDB6.Receipt.Used", { period: phrase(`PDB6.Uses.${use}`) })] : []),
      ...lose(data, creature, "stamina", stamina),
      ...lose(data, creature, "sanity", sanity),
    ];
  },
);

interface GuardOrder extends Omit<Guard, "id"> {
  actions: number;
  /** These tie a rolled one to its turn: by the tracker, and by the clock. */
  turn?: number | null;
  rolledAt?: number | null;
}

/** A second defensive action of one kind takes the place of the first. */
export const takeGuard = creatureChange<GuardOrder>(
  "guard",
  {
    kind: oneOf(GUARD_KINDS),
    skill: optionalString,
    value: integer(0, DEFENSE_CAPS.action),
    ally: optionalString,
    actions: few,
    turn: optional(integer(0, Number.MAX_SAFE_INTEGER), null),
    rolledAt: optional(worldTime, null),
  },
  (data, { actions, turn, rolledAt, ...guard }, { creature, newId, now, fighting }) => {
    const hasTimePassed = !fighting && periodsEnded("turn", rolledAt ?? now, now) > 0;
    if (hasTimePassed || (turn ?? data.turnsReset) < data.turnsReset) return [phrase("PDB6.Receipt.TurnOver")];
    const others = data.guards.filter((held) => !isSameGuard(held, guard));
    const replaced = others.length < data.guards.length ? [phrase("PDB6.Receipt.GuardReplaced")] : [];
    data.guards = [...others, { id: newId(), ...guard }];
    return [
      phrase("PDB6.Receipt.Guard", { amount: signed(guard.value) }),
      ...replaced,
      ...spend(data, creature, actions),
    ];
  },
  { times: ["rolledAt"] },
);

export const setAmbush = creatureChange<{ what: string; trigger: string }>(
  "ambush",
  { what: string(), trigger: optionalString },
  (data, ambush, { creature, newId, fighting }) => {
    data.ambushes.push({ id: newId(), ...ambush });
    return [phrase("PDB6.Receipt.Ambush", { trigger: ambush.trigger }), ...spend(data, creature, fighting ? 1 : 0)];
  },
);

/** Gives up a defensive action or an ambush. */
export const dismiss = creatureChange<{ id: string }>("dismiss", { id: string() }, (data, { id }) => {
  data.guards = data.guards.filter((guard) => guard.id !== id);
  data.ambushes = data.ambushes.filter((ambush) => ambush.id !== id);
  return [];
});

const PHASES = ["start", "end", "enterFight", "leaveFight"] as const;

export const takeTurn = creatureChange<{ phase: (typeof PHASES)[number] }>(
  "turn",
  { phase: oneOf(PHASES) },
  (data, { phase }, { creature }) => {
    if (phase === "leaveFight") endEncounter(data, creature);
    if (phase === "enterFight") data.turn.spent = 0;
    if (phase === "start") {
      const refill = (turn: TurnState): void => void resetTurn(data, { turn, guards: [], ambushes: [] });
      return openTurn(turnTaker(data, creature), regenerationsOf(creature, "turn"), refill).map(regeneratedLine);
    }
    if (phase !== "end") return [];
    data.drawn = [];
    const bled = closeTurn(turnTaker(data, creature));
    return bled ? [phrase("PDB6.Receipt.Bled"), ...bled] : [];
  },
  { allowed: gmOnly },
);
