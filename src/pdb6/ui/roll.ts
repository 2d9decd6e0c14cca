// From a draft to a card: the one path that sheets, commands, macros and ambushes all take.
import { actorFrom } from "../../foundry/documents.ts";
import { actingActor, Refusal, targetedTokens, warnOfUnknownUnit } from "../../table/base/index.ts";
import { type Card, editCard, postCard } from "../../table/cards/index.ts";
import { notesFor, postingFor } from "../../table/features/index.ts";
import { makeRoll, requireWriterFor, type RollOptions, type RollSteps } from "../../table/rolls/index.ts";
import { checkCard } from "../cards/check/card.ts";
import { opposedCard } from "../cards/opposed/card.ts";
import type { AnsweringSide } from "../cards/opposed/edits.ts";
import type { OpposedData } from "../cards/opposed/reading.ts";
import { buildCheck, checkData } from "../checks/build.ts";
import { diceFor, type Side } from "../checks/check.ts";
import { type Draft, newDraft } from "../checks/draft.ts";
import { itemsOf, type Plan, planOf } from "../checks/plan.ts";
import { assertFewTargets } from "../checks/targeting.ts";
import { snapshotTargets } from "../checks/targets.ts";
import { creatureOf } from "../data/creature.ts";
import { facesOf } from "../dice/roll.ts";
import { SAVES } from "../rules/recovery.ts";
import { opposingSkill } from "../rules/skills.ts";
import { askCheck } from "./dialogs/check.ts";

type Posted = Promise<ChatMessage | null>;

/** A check with the plan that it was built from, which says what it is for. */
interface Built {
  plan: Plan;
  side: Side;
}

/** The middle steps, which a check and the answer to one share. */
const building = (actor: Actor | null): Pick<RollSteps<Draft, Built>, "actor" | "build" | "dice"> => ({
  actor,
  build(draft) {
    const plan = planOf(actor, draft);
    assertFewTargets(plan.targets);
    return [{ plan, side: buildCheck(actor, plan) }];
  },
  dice: ({ side }) => diceFor(side),
});

function challengeData({ plan, side }: Built): OpposedData {
  const [opponent] = snapshotTargets(plan.targets, null);
  const { harm, pool, condition } = plan;
  return {
    challenge: side,
    skillId: plan.skill,
    answer: null,
    secret: null,
    opponent: { actor: opponent?.actor ?? "", name: opponent?.name ?? "" },
    isOpen: !opponent,
    stakes: plan.harms ? { harm, pool, condition } : null,
  };
}

export function rollDraft(actor: Actor | null, start: Draft, options: RollOptions): Posted {
  const { use } = options;
  const steps: RollSteps<Draft, Built> = {
    draft: start,
    ask: (draft, mode) => askCheck(actor, draft, mode, { notes: (plan) => notesFor(itemsOf(plan), use) }),
    ...building(actor),
    async post([{ plan, side }], rolled) {
      const using = { item: (plan.weapon ?? plan.power)?.parent, targets: plan.targets };
      const posting = { ...rolled, using, ...(await postingFor(itemsOf(plan), use)) };
      if (plan.purpose === "opposed") return postCard(opposedCard, challengeData({ plan, side }), posting);
      return postCard(checkCard, checkData(actor, plan, side, plan.purpose), posting);
    },
  };
  if (start.purpose === "attack") warnOfUnknownUnit(targetedTokens(), planOf(actor, start).blast);
  return makeRoll(steps, options);
}

function answerer({ actor: challenger, data: { opponent } }: Card<OpposedData>): Actor | null {
  if (!opponent.actor) {
    const actor = actingActor((one) => creatureOf(one) !== null && one.uuid !== challenger);
    if (!actor && !game.user.isGM) throw new Refusal("PDB6.Refusal.NoAnswerer");
    return actor;
  }
  const actor = actorFrom(opponent.actor);
  if (!actor) throw new Refusal("POOL.Refusal.ActorGone", { name: opponent.name });
  return actor;
}

/** Ruling: a skill that the answerer lacks is met with Reasoning if it harms the mind, and otherwise with Combat. */
function answeringSkill(actor: Actor | null, { skillId, stakes }: OpposedData): string {
  const creature = creatureOf(actor);
  if (!creature) return "";
  return creature.skill(opposingSkill(skillId))?.id ?? (stakes?.pool === "sanity" ? SAVES.sanity : "combat");
}

/** Rolls the other side into the card. A GM with no token selected answers with a bare pool. */
export function answerChallenge(card: Card<OpposedData>, dialog: boolean): Posted {
  const { message, data, rolls } = card;
  requireWriterFor(message);
  const actor = answerer(card);
  const steps: RollSteps<Draft, Built> = {
    draft: { ...newDraft(actor, answeringSkill(actor, data), "opposed"), isReaction: true },
    ask: (draft, mode) =>
      askCheck(actor, draft, mode, { challenge: { successes: rolls[0]?.total ?? 0, stakes: data.stakes } }),
    ...building(actor),
    async post([{ side }], { rolls: [roll], mode }) {
      const answer: AnsweringSide = { actor: actor?.uuid ?? "", check: side, faces: facesOf(roll), mode };
      await editCard(message, "answer", answer);
      return message;
    },
  };
  return makeRoll(steps, { dialog: dialog || !actor });
}
