// The buttons of a check's card, and the edits that they ask of the writer.
import { showDice } from "../../../foundry/chat.ts";
import { actorFrom } from "../../../foundry/documents.ts";
import {
  arrayOf,
  candidates,
  integer,
  oneOf,
  publicName,
  Refusal,
  shape,
  string,
  t,
} from "../../../table/base/index.ts";
import {
  type Card,
  type CardAction,
  type CardKind,
  defineEdit,
  editCard,
  isRoller,
  revisionOf,
} from "../../../table/cards/index.ts";
import { gmOnly } from "../../../table/engine/index.ts";
import { throwExtraDice, type ThrowMore } from "../../../table/rolls/index.ts";
import { documentOptions, openPanel, readControl, type SelectOption } from "../../../table/ui/index.ts";
import { type CheckData, planOf, type Verdict, VERDICTS } from "../../checks/check.ts";
import { targets } from "../../checks/targets.ts";
import { creatureOf } from "../../data/creature.ts";
import { type Reroll, rerollDice, spendRerolls, StardustRoll } from "../../dice/roll.ts";
import { canReroll } from "../../rules/check.ts";
import { LIMITS } from "../../rules/limits.ts";
import { GAME_ID } from "../../settings.ts";
import { read, rollOf } from "./reading.ts";

const reroll = defineEdit<CheckData, Reroll[]>({
  parse: arrayOf(shape({ index: integer(0, LIMITS.dice), faces: arrayOf(integer(1, 6), 2) }), LIMITS.rerolls),
  allowed: isRoller,
  exclusive: true,
  mutate(card, rerolls) {
    const roll = rollOf(card);
    for (const { index, faces } of rerolls) {
      const { dice, rerollsLeft } = read(card);
      const die = dice[index];
      if (!die || faces.length !== roll?.throwsPerDie) throw new Refusal("POOL.Refusal.Malformed");
      if (rerollsLeft <= 0 || !canReroll(die, card.data.house)) throw new Refusal("STARDUST.Refusal.NoReroll");
      roll.rerollDie(index, faces);
    }
  },
});

const correct = defineEdit<CheckData, { part: "effort" | "target"; value: number }>({
  parse: shape({ part: oneOf(["effort", "target"]), value: integer(-LIMITS.effort, LIMITS.effort) }),
  allowed: gmOnly,
  mutate(card, { part, value }) {
    card.data.corrected[part] = value === card.data[part] ? null : value;
    Object.assign(rollOf(card)?.options ?? {}, { effort: planOf(card.data).effort });
  },
});

const rule = defineEdit<CheckData, Verdict | "">({
  parse: oneOf(["", ...VERDICTS]),
  allowed: gmOnly,
  mutate({ data }, verdict) {
    if (data.attack) data.attack.verdict = verdict;
  },
});

const aim = defineEdit<CheckData, string>({
  parse: string(),
  allowed: gmOnly,
  mutate({ data }, uuid) {
    const actor = actorFrom(uuid);
    if (!actor || !creatureOf(actor)) throw new Refusal("POOL.Refusal.Gone");
    if (data.treatment && data.subject?.uuid !== uuid)
      data.treatment.injury = creatureOf(actor)?.injuryFor(data.treatment.kind) ?? "";
    if (data.attack && data.subject?.uuid !== uuid) Object.assign(data.attack, { outOfReach: false, reaimed: true });
    data.subject = { uuid, name: publicName(actor) };
  },
});

export const checkEdits: CardKind<CheckData>["edits"] = { reroll, correct, rule, aim };

export const aimLabel = ({ attack }: CheckData): string =>
  t(attack ? "STARDUST.Card.ChooseTarget" : "STARDUST.Card.ChoosePatient");

interface SubjectView {
  label: string;
  subjects: SelectOption[];
}

/** Asks whom a card is for, starting from the targeted token. Resolves to a UUID. */
function chooseSubject(current: string | undefined, title: string): Promise<string | null> {
  const subjects = candidates(GAME_ID);
  const uuid = targets()[0]?.creature.parent.uuid ?? subjects.find((one) => one.uuid !== current)?.uuid;
  if (!uuid) throw new Refusal("STARDUST.Refusal.NobodyElse");
  return openPanel({
    id: "stardust-subject",
    title,
    theme: GAME_ID,
    width: 340,
    template: "stardust/tools/choose-subject",
    state: { uuid },
    context: (): SubjectView => ({ label: title, subjects: documentOptions(subjects) }),
    submit: { label: title, icon: "fa-solid fa-crosshairs", run: (state) => state.uuid },
  });
}

/** Throws on this client and has the writer record it. The 3D dice follow only once that is done. */
async function rerollOn(
  card: Card<CheckData>,
  spend: (roll: StardustRoll, throwMore: ThrowMore) => Promise<Reroll[]>,
): Promise<void> {
  const { message } = card;
  const revision = revisionOf(message);
  const copy = Roll.fromJSON(JSON.stringify(rollOf(card)));
  if (!(copy instanceof StardustRoll) || !read(card).isOpen) throw new Refusal("STARDUST.Refusal.NoReroll");
  const thrown: Roll[] = [];
  const rerolls = await spend(copy, async (count) => {
    const { roll, faces } = await throwExtraDice(message, count);
    thrown.push(roll);
    return faces;
  });
  await editCard(message, "reroll", rerolls, revision);
  for (const roll of thrown) void showDice(roll, message);
}

export const checkActions: Record<string, CardAction<CheckData>> = {
  reroll: (card, { dataset }) =>
    rerollOn(card, (roll, throwMore) => rerollDice(roll, [Number(dataset.index)], throwMore)),
  rerollAll: (card) =>
    rerollOn(card, (roll, throwMore) => spendRerolls(roll, card.data.rerolls, card.data.house, throwMore)),
  correct: ({ message }, target) =>
    editCard(message, "correct", { part: target.dataset.part, value: readControl(target as HTMLInputElement) }),
  rule: ({ message }, target) => editCard(message, "rule", (target as HTMLSelectElement).value),
  async aim({ message, data }) {
    const uuid = await chooseSubject(data.subject?.uuid, aimLabel(data));
    if (uuid) await editCard(message, "aim", uuid);
  },
};
