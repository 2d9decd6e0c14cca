// What the buttons of a check's card ask of the writer.
import { arrayOf, integer, oneOf, Refusal, shape } from "../../../table/base/index.ts";
import { type CardEdits, defineEdit, isRoller } from "../../../table/cards/index.ts";
import { gmOnly } from "../../../table/engine/index.ts";
import { type CheckData, type Verdict, VERDICTS } from "../../checks/check.ts";
import { canReroll } from "../../rules/check.ts";
import { LIMITS } from "../../rules/limits.ts";
import type { Reroll } from "../../rules/replay.ts";
import { correctionEdits } from "./corrections.ts";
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
  thrown: (_card, rerolls) => [{ faces: rerolls.flatMap(({ faces }) => faces) }],
});

const rule = defineEdit<CheckData, Verdict | "">({
  parse: oneOf(["", ...VERDICTS]),
  allowed: gmOnly,
  mutate({ data }, verdict) {
    if (data.attack) data.attack.verdict = verdict;
  },
});

export const checkEdits: CardEdits<CheckData> = { reroll, rule, ...correctionEdits };
