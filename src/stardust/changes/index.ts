import { systemOf } from "../../foundry/documents.ts";
import { isFighting, type Phrase, phrase } from "../../table/base/index.ts";
import type { GameChanges, Order, TurnEvent } from "../../table/engine/index.ts";
import { caughtUp } from "../data/clock.ts";
import { creatureFor } from "../data/creature.ts";
import { HarmModel, StatusModel } from "../data/items.ts";
import { isCondition } from "../rules/conditions.ts";
import { hasEnded } from "../rules/duration.ts";
import { METERS } from "../rules/meters.ts";
import { blow, blowOrder } from "./blow.ts";
import { editHarm, harmFromPreset, markTreated, removeHarm, treat } from "./harms.ts";
import { endTurn, putStatus, removeStatus, setCondition, statusFromPreset } from "./statuses.ts";
import { catchUp, spendTime } from "./time.ts";

function forTurn(actor: Actor, { phase }: TurnEvent): Order | null {
  const { statuses, stress, recovery } = creatureFor(actor);
  const now = game.time.worldTime;
  const countsRounds = statuses.some(({ rounds }) => rounds !== null);
  if (phase === "start") return null;
  if (phase === "end") return countsRounds ? endTurn.order({}) : null;
  const fightOver = phase === "leaveFight";
  const isDue = (stress.value > 0 && recovery.at < now) || (fightOver && countsRounds);
  return isDue ? catchUp.order({ now, fighting: fightOver, fightOver }) : null;
}

function forClock(actor: Actor, now: number): Order | null {
  const creature = creatureFor(actor);
  const fighting = creature.stress.value > 0 && isFighting(actor);
  const after = caughtUp(creature, now, fighting);
  const recovers = METERS.some((meter) => after[meter] !== creature[meter].value);
  return recovers || creature.statuses.some((one) => hasEnded(one, now)) ? catchUp.order({ now, fighting }) : null;
}

function forPreset(item: Item): { order: Order; title: Phrase } | null {
  const [harm, status] = [systemOf(item, HarmModel), systemOf(item, StatusModel)];
  if (harm) {
    const order = blow.order({ harm: harmFromPreset(harm), stress: 0, strain: 0 });
    return { order, title: phrase("STARDUST.Field.harm") };
  }
  return status && { order: putStatus.order(statusFromPreset(status)), title: phrase("STARDUST.Field.status") };
}

export const changes: GameChanges = {
  all: [
    blow,
    editHarm,
    removeHarm,
    treat,
    markTreated,
    setCondition,
    putStatus,
    removeStatus,
    endTurn,
    catchUp,
    spendTime,
  ],
  forStatus: (id, active) => (isCondition(id) ? setCondition.order({ id, active }) : null),
  forBar: (bar, by) => (METERS.some((meter) => meter === bar) ? blowOrder({ [bar]: by }) : null),
  forTurn,
  forClock,
  forPreset,
};
