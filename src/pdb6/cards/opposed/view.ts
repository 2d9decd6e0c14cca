import { actorFrom } from "../../../foundry/documents.ts";
import { shownName } from "../../../table/base/index.ts";
import { type Card, picturesOf } from "../../../table/cards/index.ts";
import type { Tone } from "../../../table/rolls/index.ts";
import type { SelectOption } from "../../../table/ui/index.ts";
import type { Side } from "../../checks/check.ts";
import { stakesLabel, successesLabel } from "../../data/labels.ts";
import type { HarmedMeter } from "../../rules/attack.ts";
import { harmedMeterOptions } from "../choices.ts";
import { type SideView, sideView } from "../side-view.ts";
import { type OpposedData, resultOf, rollsOf, verdictOf, withoutSecret } from "./reading.ts";

interface Contestant extends Pick<Side, "name" | "title" | "correction"> {
  pictures: string[];
  successes: string;
  hasWon: boolean;
  side: SideView;
}

export interface OpposedView {
  sides: Contestant[];
  hasWorking: boolean;
  verdict: string;
  tone: Tone | null;
  stakes: HarmedMeter | "";
  /** The stakes in words. */
  atStake: string;
  /** The GM's choice of stakes. */
  pools: SelectOption[] | false;
  canAnswer: boolean | undefined;
  canReopen: boolean;
  canReveal: boolean;
}

export function opposedView(stored: Card<OpposedData>): OpposedView {
  const { secret } = stored.data;
  const card = game.user.isGM || secret?.seenBy === game.user.id ? stored : withoutSecret(stored);
  const rolls = rollsOf(card);
  const { challenge, answer, opponent, stakes } = card.data;
  const result = resultOf(card);
  const names = [shownName(card.actor, challenge.name), shownName(opponent.actor, opponent.name)];
  const actors = [card.actor, opponent.actor];
  const sides = (answer ? [challenge, answer] : [challenge]).map((check, side) => ({
    name: names[side] ?? "",
    pictures: picturesOf(actors[side] ?? "", check.name, check.title),
    title: check.title,
    correction: check.correction,
    successes: successesLabel(rolls[side]?.total ?? 0),
    hasWon: result?.winner === side,
    side: sideView(check, actors[side] ?? "", rolls[side], result?.winner === side ? result.margin - 1 : null),
  }));
  return {
    sides,
    hasWorking: sides.some(({ side }) => side.groups.length > 0),
    verdict: verdictOf(card, names),
    tone: result && (result.winner === null ? "partial" : "pass"),
    canAnswer: !answer && !secret && (game.user.isGM || !opponent.actor || actorFrom(opponent.actor)?.isOwner),
    canReopen: game.user.isGM && answer !== null,
    canReveal: game.user.isGM && secret !== null,
    stakes: stakes?.pool ?? "",
    atStake: stakes ? stakesLabel(stakes) : "",
    pools: game.user.isGM && harmedMeterOptions(stakes?.pool),
  };
}
