import { actorFrom } from "../../../foundry/documents.ts";
import { sum } from "../../../math/numbers.ts";
import { gameOf, Refusal, say, t } from "../../base/index.ts";
import { lotsOf } from "../../cards/index.ts";
import { amountOf, awardsLackedBy, awardsOf, modelOf, sendIntent } from "../../engine/index.ts";
import { documentOptions, openPanel, type SelectOption } from "../../ui/index.ts";
import { isCharacter } from "./log.ts";
import { pointsLabel } from "./points.ts";
import { heirOf, replaceIntent, requireReplaceable } from "./replace.ts";

/** UUIDs. */
type Pair = Record<"from" | "to", string>;

interface ReplaceView extends Record<"leaving" | "arriving", SelectOption[]> {
  /** All that would pass from the one to the other. */
  passed: string[];
}

function passedOn(from: Actor, to: Actor | null): string[] {
  const awards = awardsLackedBy(to ? awardsOf(to) : [], awardsOf(from));
  const points = pointsLabel(sum(awards.map((award) => award.points)));
  return [
    ...(awards.length > 0 ? [t("POOL.Growth.Replace.Awards", { points })] : []),
    ...lotsOf(from).map(({ item, count }) => say(amountOf(item?.name, count))),
  ];
}

/** It opens on `leaver`, or else on a character who is out of the fight. */
export function askReplace(gameId: string, leaver?: Actor): Promise<unknown> {
  const characters = (): Actor[] =>
    game.actors.filter((actor) => gameOf(actor)?.id === gameId && isCharacter(actor) && !heirOf(actor));
  const first = leaver ?? characters().find((actor) => modelOf(actor)?.isDefeated());
  const optionsOf = (actors: Actor[]): SelectOption[] =>
    documentOptions(actors.map(({ uuid, name }) => ({ uuid: uuid ?? "", name })));
  return openPanel<Pair, void, ReplaceView>({
    id: "replace",
    title: t("POOL.Growth.Replace.Title"),
    theme: gameId,
    width: 400,
    template: "table/growth/replace",
    state: { from: first?.uuid ?? "", to: "" },
    redrawOn: ["createActor", "updateActor", "deleteActor"],
    context(state) {
      const from = actorFrom(state.from);
      return {
        leaving: optionsOf(characters()),
        arriving: optionsOf(characters().filter((actor) => actor !== from)),
        passed: from ? passedOn(from, actorFrom(state.to)) : [],
      };
    },
    submit: {
      label: t("POOL.Growth.Replace.Submit"),
      icon: "fa-solid fa-people-arrows",
      async run(state) {
        const [from, to] = [actorFrom(state.from), actorFrom(state.to)];
        if (!from || !to) throw new Refusal("POOL.Growth.Replace.ChooseBoth");
        requireReplaceable(from, to);
        await sendIntent(replaceIntent, {
          from: { actor: state.from, name: from.name },
          to: { actor: state.to, name: to.name },
        });
      },
    },
  });
}
