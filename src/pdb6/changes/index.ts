import { isFighting } from "../../table/base/index.ts";
import type { GameChanges } from "../../table/engine/index.ts";
import { creatureFor } from "../data/creature.ts";
import { isOwnId } from "../rules/own.ts";
import { isRulebookCondition, METERS } from "../rules/vitals.ts";
import {
  dismiss,
  drawAction,
  grantAction,
  pay,
  setAmbush,
  setUses,
  spendActions,
  switchItem,
  takeGuard,
  takeTurn,
} from "./actions.ts";
import { harm, setCondition, spare } from "./harm.ts";
import { declareMove, travel, travelOrder } from "./movement.ts";
import { award, buySkill, takeOver } from "./points.ts";
import { followClock, isClockDue, rest, treat } from "./recovery.ts";
import { useItem } from "./use.ts";

export const changes: GameChanges = {
  all: [
    harm,
    setCondition,
    spare,
    treat,
    followClock,
    rest,
    award,
    takeOver,
    buySkill,
    pay,
    spendActions,
    grantAction,
    drawAction,
    switchItem,
    setUses,
    takeGuard,
    setAmbush,
    dismiss,
    takeTurn,
    declareMove,
    travel,
    useItem,
  ],
  forStatus: (id, active) =>
    isRulebookCondition(id) || isOwnId(id) ? setCondition.order({ condition: id, active }) : null,
  forBar(bar, by) {
    const meter = METERS.find((name) => name === bar);
    return meter ? harm.order({ pool: meter, amount: -by, condition: "" }) : null;
  },
  forTurn: ({ phase }) => takeTurn.order({ phase }),
  forClock: ({ now }) => followClock.order({ now }),
  isDue: (actor, now) => isClockDue(creatureFor(actor), { now, fighting: isFighting(actor) }),
  forUse: (input) => ({ change: useItem.id, input }),
  forMove: travelOrder,
  forActions: (spent) => spendActions.order({ amount: spent }),
};
