// From a draft to a card: the one path that sheets, commands, macros and ambushes all take.
import { actorFrom } from "../../foundry/documents.ts";
import { actingActor, Refusal } from "../../table/base/index.ts";
import { type Card, editCard, postCard } from "../../table/cards/index.ts";
import { makeRoll, requireWriterFor, type RollOptions, type RollSteps } from "../../table/rolls/index.ts";
import { checkCard } from "../cards/check/card.ts";
import { type AnsweringSide, opposedCard, type OpposedData } from "../cards/opposed/card.ts";
import { buildCheck, checkData } from "../checks/build.ts";
import { diceFor, type Side } from "../checks/check.ts";
import { type Draft, newDraft } from "../checks/draft.ts";
import { assertFewTargets, snapshotTargets } from "../checks/targets.ts";
import { creatureOf } from "../data/creature.ts";
import { facesOf } from "../dice/roll.ts";
import { askCheck } from "./dialogs/check.ts";

type Posted = Promise<ChatMessage | null>;

/** A check with the draft that it was built from, which says what it is for. */
interface Built {
  draft: Draft;
  side: Side;
}

/** The middle steps, which a check and the answer to one share. */
const building = (actor: Actor | null): Pick<RollSteps<Draft, Built>, "actor" | "build" | "dice"> => ({
  actor,
  build(draft) {
    assertFewTargets(draft.targets);
    return [{ draft, side: buildCheck(actor, draft) }];
  },
  dice: ({ side }) => diceFor(side),
});

function challengeData({ draft, side }: Built): OpposedData {
  const [opponent] = snapshotTargets(draft.targets, null);
  const { harm, pool, condition } = draft;
  return {
    challenge: side,
    skillId: draft.skill,
    answer: null,
    opponent: { actor: opponent?.actor ?? "", name: opponent?.name ?? "" },
    stakes: draft.harms ? { harm, pool, condition } : null,
  };
}

export function rollDraft(actor: Actor | null, start: Draft, options: RollOptions): Posted {
  const steps: RollSteps<Draft, Built> = {
    draft: start,
    ask: (draft, mode) => askCheck(actor, draft, mode),
    ...building(actor),
    post({ draft, side }, posting) {
      if (draft.purpose === "opposed") return postCard(opposedCard, challengeData({ draft, side }), posting);
      return postCard(checkCard, checkData(actor, draft, side, draft.purpose), posting);
    },
  };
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

/** Rolls the other side into the card. A GM with no token selected answers with a bare pool. */
export function answerChallenge(card: Card<OpposedData>, dialog: boolean): Posted {
  const { message, data, rolls } = card;
  requireWriterFor(message);
  const actor = answerer(card);
  const skills = creatureOf(actor)?.skillList() ?? [];
  const skill = skills.find(({ id }) => id === data.skillId) ?? skills[0];
  const steps: RollSteps<Draft, Built> = {
    // Ruling: answering happens on someone else's turn, and costs no action.
    draft: { ...newDraft(actor, skill?.id ?? "", "opposed"), targets: [], actions: 0 },
    ask: (draft, mode) => askCheck(actor, draft, mode, rolls[0]?.total ?? 0),
    ...building(actor),
    async post({ side }, { rolls: [roll] }) {
      const answer: AnsweringSide = { actor: actor?.uuid ?? "", check: side, faces: facesOf(roll) };
      await editCard(message, "answer", answer);
      return message;
    },
  };
  return makeRoll(steps, { dialog: dialog || !actor });
}
