import { systemOf } from "../../foundry/documents.ts";
import { isFighting, type Phrase, phrase } from "../../table/base/index.ts";
import type { GameChanges, Order, TurnEvent } from "../../table/engine/index.ts";
import { caughtUp } from "../data/clock.ts";
import { ailmentsOf, type CreatureData } from "../data/creature-data.ts";
import { creatureFor } from "../data/creature.ts";
import { HarmModel, StatusModel } from "../data/items.ts";
import { isCondition } from "../rules/conditions.ts";
import { nextFullHour } from "../rules/drains.ts";
import { hasEnded } from "../rules/duration.ts";
import { METERS } from "../rules/meters.ts";
import { isDrain } from "../rules/modifiers.ts";
import { blow, blowOrder, findForBlow } from "./blow.ts";
import { isDrainedAt } from "./drains.ts";
import { findHarms, type Found } from "./harm-effects.ts";
import { easeHarm, editHarm, harmFromPreset, markTreated, removeHarm, treat } from "./harms.ts";
import { award, raise, takeOver } from "./points.ts";
import { endTurn, putStatus, removeStatus, setCondition, statusFromPreset } from "./statuses.ts";
import { catchUp, fight, spendTime } from "./time.ts";

function forTurn({ phase }: TurnEvent): Order | null {
  if (phase === "start") return null;
  return phase === "end" ? endTurn.order({}) : fight.order({ isOver: phase === "leaveFight" });
}

function isDue(actor: Actor, now: number): boolean {
  const creature = creatureFor(actor);
  const after = caughtUp(creature, now, creature.stress.value > 0 && isFighting(actor));
  const recovers = METERS.some((meter) => after[meter] !== creature[meter].value);
  const hour = nextFullHour(creature.recovery.at);
  const suffers = hour <= now && isDrainedAt(creature, hour);
  return recovers || suffers || creature.statuses.some((status) => hasEnded(status, now));
}

/** Every step follows the clock first, so any may deal Strain to someone who is being drained. */
function lookUp(data: CreatureData, order?: Order, name = ""): Found | undefined {
  const isDrained = ailmentsOf(data).some(({ modifiers }) => modifiers.some(({ affects }) => isDrain(affects)));
  if (order?.change === blow.id) return findForBlow(order, name, isDrained);
  return isDrained ? findHarms(["strain"]) : undefined;
}

function forPreset(item: Item): { order: Order; title: Phrase } | null {
  const [harm, status] = [systemOf(item, HarmModel), systemOf(item, StatusModel)];
  if (harm) {
    const order = blowOrder({ harm: harmFromPreset(harm) });
    return { order, title: phrase("STARDUST.Field.harm") };
  }
  return status && { order: putStatus.order(statusFromPreset(status)), title: phrase("STARDUST.Field.status") };
}

export const changes: GameChanges = {
  all: [
    blow,
    editHarm,
    easeHarm,
    removeHarm,
    treat,
    markTreated,
    setCondition,
    putStatus,
    removeStatus,
    endTurn,
    catchUp,
    fight,
    spendTime,
    award,
    takeOver,
    raise,
  ],
  forStatus: (id, active) => (isCondition(id) ? setCondition.order({ id, active }) : null),
  forBar: (bar, by) => (METERS.some((meter) => meter === bar) ? blowOrder({ [bar]: by }) : null),
  forTurn,
  forClock: catchUp.order,
  isDue,
  lookUp,
  forUse: blowOrder,
  forPreset,
};
