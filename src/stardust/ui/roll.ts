// The way from a click, a macro or a command to a card.
import { systemOf } from "../../foundry/documents.ts";
import { Refusal, t, targetedTokens, usualMode, warnOfUnknownUnit } from "../../table/base/index.ts";
import { postCard, postNote } from "../../table/cards/index.ts";
import { loadLibrary, loadRuleEntries } from "../../table/engine/index.ts";
import { notesFor, postingFor } from "../../table/features/index.ts";
import { type Dice, makeRoll, type RollOptions, type RollSteps, throwAndPost } from "../../table/rolls/index.ts";
import { checkCard } from "../cards/check/card.ts";
import { volleyCard } from "../cards/volley/card.ts";
import { type AttackDraft, draftAttack, needsBracket, shotsMade } from "../checks/attack-draft.ts";
import { buildAttack } from "../checks/attack.ts";
import type { CheckData } from "../checks/check.ts";
import { diceFor } from "../checks/dice.ts";
import {
  findSkill,
  groupOf,
  loadTreatments,
  skillForTreatment,
  skillItem,
  skillOf,
  usualStat,
} from "../checks/skills.ts";
import { buildWithCare, type CheckDraft, draftCheck } from "../checks/treatment.ts";
import { type CreatureModel, creatureOf } from "../data/creature.ts";
import { WeaponModel } from "../data/weapon.ts";
import { isStat } from "../rules/stats.ts";
import { TREATMENTS } from "../rules/treatment.ts";
import { GAME_ID, spendsRerolls } from "../settings.ts";
import { askAttack } from "./dialogs/attack.ts";

type Posted = Promise<ChatMessage | null>;

const dice = (check: CheckData): Dice => diceFor(check, spendsRerolls());

export function rollCheck(creature: CreatureModel | null, start: CheckDraft, options: RollOptions): Posted {
  const { use } = options;
  const means = ({ skill }: CheckDraft): (Item | undefined)[] => [skillItem(creature, skill)];
  const steps: RollSteps<CheckDraft, CheckData> = {
    actor: creature?.parent ?? null,
    draft: { ...start, patient: use?.on[0]?.uuid ?? start.patient },
    ask: async (draft, mode) =>
      (await import("./dialogs/check.ts")).askCheck(creature, draft, mode, (check) => notesFor(means(check), use)),
    build: (draft) => [buildWithCare(creature, draft).data],
    dice,
    post: async ([check], posting, draft) =>
      postCard(checkCard, check, { ...posting, ...(await postingFor(means(draft), use)) }),
  };
  return makeRoll(steps, options);
}

export function rollAttack(
  attacker: CreatureModel,
  weapon: WeaponModel,
  start: AttackDraft,
  options: RollOptions,
): Posted {
  const means = ({ skill }: AttackDraft): (Item | undefined)[] => [weapon.parent, skillItem(attacker, skill)];
  const steps: RollSteps<AttackDraft, CheckData> = {
    actor: attacker.parent,
    draft: start,
    ask: (draft, mode) => askAttack(attacker, weapon, draft, mode, (attack) => notesFor(means(attack))),
    build: (draft) => shotsMade(draft).map((shot) => buildAttack(attacker, weapon, draft, shot).data),
    dice,
    async post(checks, rolled, draft) {
      const [first] = checks;
      const targets = checks.flatMap(({ subject }) => subject?.uuid ?? []);
      const posting = { ...rolled, ...(await postingFor(means(draft))), using: { item: weapon.parent, targets } };
      if (checks.length === 1) return postCard(checkCard, first, posting);
      const lines = checks.map((data) => ({ actor: attacker.parent.uuid, data }));
      return postCard(volleyCard, { title: first.label, lines }, posting);
    },
  };
  warnOfUnknownUnit(targetedTokens(), weapon.blast);
  return makeRoll(steps, { ...options, dialog: options.dialog || needsBracket(start) });
}

function flipCoin(actor: Actor | null, { mode = usualMode(actor) }: RollOptions): Posted {
  const flip = new Roll("1d2");
  return throwAndPost([{ actor, mode, roll: flip }], () => {
    const title = t(flip.total === 1 ? "STARDUST.Coin.Heads" : "STARDUST.Coin.Tails");
    return postNote({ game: GAME_ID, title, facts: [t("STARDUST.Coin.Flipped")] }, { actor, mode, rolls: [flip] });
  });
}

function draftOf(creature: CreatureModel | null, what: string): CheckDraft {
  if (what === "") return draftCheck(creature);
  if (!creature) throw new Refusal("STARDUST.Command.NoCharacter");
  if (isStat(what)) return draftCheck(creature, { stat: what });
  const treatment = TREATMENTS.find((kind) => kind === what);
  const skill = treatment ? skillForTreatment(creature, treatment) : what;
  if (!skillOf(creature, skill) && !groupOf(skill)) throw new Refusal("POOL.Refusal.Gone");
  return draftCheck(creature, { stat: usualStat(creature, skill), skill });
}

/** `what` is a stat, a treatment, `item:<id>`, `group:<id>`, `coin`, or blank for a Pool typed in. */
export async function roll(actor: Actor | null, what: string, options: RollOptions): Posted {
  const creature = creatureOf(actor);
  if (what === "coin") return flipCoin(actor, options);
  const weapon = systemOf(actor?.items.get(what.replace(/^item:/, "")), WeaponModel);
  await loadRuleEntries();
  if (creature && weapon) return rollAttack(creature, weapon, draftAttack(creature, weapon), options);
  await loadTreatments();
  return rollCheck(creature, draftOf(creature, what), options);
}

export async function command(words: string, actor: Actor | null, options: RollOptions): Posted {
  const { commandDraft, commandHelp, readCommand } = await import("../checks/command.ts");
  const creature = creatureOf(actor);
  const parsed = readCommand(words, (name) => findSkill(creature, name) !== "");
  switch (parsed.kind) {
    case "help":
      return postNote({ game: GAME_ID, title: t("STARDUST.Game"), examples: commandHelp() }, { mode: "self" });
    case "coin":
      return flipCoin(actor, options);
    case "check":
      await loadTreatments();
      if (parsed.check.skill && !findSkill(creature, parsed.check.skill)) await loadLibrary("stardustSkill");
      return rollCheck(creature, commandDraft(creature, parsed.check), options);
  }
}
