import { SYSTEM_ID } from "../../../foundry/system.ts";
import { gameOf, phrase, Refusal, runForUser, t } from "../../base/index.ts";
import { applyChanges } from "../../cards/index.ts";
import { type Award, MAX_AWARD } from "../../engine/index.ts";
import { playOf } from "../../rolls/index.ts";
import { openPanel, type Tick } from "../../ui/index.ts";
import { isCharacter } from "./log.ts";
import { askReplace } from "./replace-window.ts";
import { heirOf } from "./replace.ts";

interface Awarding extends Award {
  /** UUIDs. */
  chosen: string[];
}

interface AwardView {
  max: number;
  rows: (Tick & { amount: string })[];
  hint: string;
  start: string;
}

export async function askAward(gameId: string, actors: readonly Actor[]): Promise<unknown> {
  const rules = await (await playOf(gameId)).growth();
  const { words } = rules.award;
  const characters = actors.filter((actor) => gameOf(actor)?.id === gameId && isCharacter(actor));
  return openPanel<Awarding, unknown, AwardView>({
    id: `${gameId}-award`,
    title: t("POOL.Growth.Award.Title"),
    theme: gameId,
    width: 400,
    template: "table/growth/award",
    state: { points: 1, reason: "", chosen: characters.flatMap((actor) => (heirOf(actor) ? [] : (actor.uuid ?? ""))) },
    redrawOn: ["updateActor", `${SYSTEM_ID}.rulesChanged`],
    context: ({ points, chosen }) => ({
      max: MAX_AWARD,
      rows: characters.map((actor) => {
        const left = rules.pointsLeft(actor) ?? 0;
        const on = chosen.includes(actor.uuid ?? "");
        const amount = t("POOL.Growth.Award.Left", { from: left, to: on ? left + points : left });
        return { id: actor.uuid, label: actor.name, on, amount };
      }),
      hint: t(words.hint),
      start: t(rules.start.label),
    }),
    actions: {
      start: () => void runForUser(() => rules.start.open()),
      replace: () => void runForUser(() => askReplace(gameId)),
    },
    submit: {
      label: t("POOL.Growth.Award.Title"),
      icon: "fa-solid fa-star",
      run({ points, reason: typed, chosen }) {
        const reason = typed.trim();
        const orders = characters
          .filter(({ uuid }) => chosen.includes(uuid ?? ""))
          .map((actor) => ({ actor, order: rules.award.order({ points, reason }) }));
        if (orders.length === 0) throw new Refusal("POOL.Growth.Award.NobodyChosen");
        return applyChanges(orders, { title: reason ? phrase(words.cardWithReason, { reason }) : phrase(words.card) });
      },
    },
  });
}
