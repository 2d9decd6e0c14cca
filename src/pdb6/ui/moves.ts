// What a turn can hold besides a plain roll. They are offered wherever rolls are, so that a fight needs no sheet.
import { phrase, Refusal, t } from "../../table/base/index.ts";
import { applyChange } from "../../table/cards/index.ts";
import type { RollOptions } from "../../table/rolls/index.ts";
import { drawAction, switchItem } from "../changes/actions.ts";
import { declareMove } from "../changes/movement.ts";
import { newDraft } from "../checks/draft.ts";
import { creatureFor, type CreatureModel } from "../data/creature.ts";
import type { FeatModel } from "../data/feat.ts";
import { rollDraft } from "./roll.ts";

interface Move {
  id: string;
  label: string;
  run(options: RollOptions): Promise<ChatMessage | null>;
}

/** Whether a feat has an extra action to give this turn. */
export function canDraw(creature: CreatureModel, feat: FeatModel): boolean {
  const hasPool = feat.isDevice && creature.isWorking(feat) && creature.used(feat, "actionPool") < feat.actionPool;
  return (hasPool || feat.extraAction !== "") && !creature.drawn.includes(feat.id);
}

function featMoves(creature: CreatureModel, feat: FeatModel): Move[] {
  const { id: item, name } = feat;
  const on = !creature.isWorking(feat);
  const switching: Move = {
    id: `switch:${item}`,
    label: on ? t("PDB6.Move.SwitchOn", { name }) : t("PDB6.Move.SwitchOff", { name }),
    run: () => applyChange(creature.parent, switchItem.order({ item, on })),
  };
  const drawing: Move = {
    id: `draw:${item}`,
    label: t("PDB6.Move.Draw", { name }),
    run: () => applyChange(creature.parent, drawAction.order({ item }), phrase("PDB6.Sheet.DrawAction")),
  };
  return [...(feat.isDevice && feat.needsActivation ? [switching] : []), ...(canDraw(creature, feat) ? [drawing] : [])];
}

/** Rolls the attack that was paid for when the ambush was set. */
export function springAmbush(actor: Actor, id: string, options: RollOptions): Promise<ChatMessage | null> {
  const ambush = creatureFor(actor).ambushes.find((one) => one.id === id);
  if (!ambush) throw new Refusal("POOL.Refusal.Gone");
  return rollDraft(actor, { ...newDraft(actor, ambush.what, "attack"), ambush: id }, options);
}

export function movesOf(actor: Actor): Move[] {
  const creature = creatureFor(actor);
  return [
    {
      id: "move",
      label: t("PDB6.Move.Title"),
      run: () => applyChange(actor, declareMove.order({}), phrase("PDB6.Move.Title")),
    },
    {
      id: "defend",
      label: t("PDB6.Purpose.guard"),
      run: async (options) => (await import("./defend.ts")).defend(actor, options),
    },
    {
      id: "ambush",
      label: t("PDB6.Ambush.Title"),
      run: async () => (await import("./dialogs/ambush.ts")).askAmbush(actor),
    },
    ...creature.ambushes.map(({ id, trigger }): Move => ({
      id: `spring:${id}`,
      label: t("PDB6.Ambush.Spring", { trigger }),
      run: (options) => springAmbush(actor, id, options),
    })),
    ...creature.featsInUse.flatMap((feat) => featMoves(creature, feat)),
  ];
}
