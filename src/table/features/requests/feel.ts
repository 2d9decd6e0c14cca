// How hard a request is, said by name or by the chance that one character should have.
import { nearestChance } from "../../../math/nearest-chance.ts";
import { nameOf, percent, t } from "../../base/index.ts";
import type { OptionGroup, SelectOption } from "../../ui/index.ts";
import type { Request } from "./data.ts";
import { neededIfBlank, type RequestDraft, requestOf, type Setup } from "./draft.ts";
import { bestWay } from "./ways.ts";

/** Ours. */
const FEELS = { almostSure: 0.9, likely: 0.7, even: 0.5, unlikely: 0.3, longShot: 0.1 };

const wantedBy = ({ level }: RequestDraft): number | undefined =>
  Object.entries(FEELS).find(([id]) => id === level)?.[1];

/** Those who roll, or everyone while nobody is ticked. */
function measurable({ candidates }: Setup, { who }: RequestDraft): Actor[] {
  const ticked = candidates.filter(({ uuid }) => who.includes(uuid ?? ""));
  return ticked.length > 0 ? ticked : candidates;
}

function measuredBy(setup: Setup, draft: RequestDraft): Actor | undefined {
  const actors = measurable(setup, draft);
  return actors.find(({ uuid }) => uuid === draft.feelFor) ?? actors[0];
}

/** Choosing a name sets its figures, and setting a figure by hand ends a feel. */
export function followLevel({ rules }: Setup, draft: RequestDraft, name: string): void {
  if (name === "level") Object.assign(draft.dials, rules.levels?.().find(({ id }) => id === draft.level)?.dials);
  const searched = ["needed", ...Object.keys(rules.ladders?.[0] ?? {})];
  if (searched.some((id) => name === `dials.${id}`)) draft.level = "";
}

/** While a feel is chosen, the figures follow the skills on offer and the character. */
export function followFeel(setup: Setup, draft: RequestDraft): void {
  const { rules } = setup;
  const [wanted, actor] = [wantedBy(draft), measuredBy(setup, draft)];
  if (wanted === undefined || !actor) return;
  const request = requestOf(setup, draft);
  const most = rules.dials().find(({ id }) => id === "needed")?.max ?? 1;
  const nearest = nearestChance(wanted, rules.ladders ?? [{}], most, (ladder, needed) => {
    const ask = { ...request.ask, dials: { ...draft.dials, ...ladder, needed } };
    return bestWay({ ...request, ask }, rules, actor).chance;
  });
  if (nearest) Object.assign(draft.dials, nearest.ladder, { needed: nearest.needed });
}

export interface LevelView {
  label: string;
  options: (SelectOption | OptionGroup)[];
  selected: string;
  /** While a feel is chosen. */
  feel: { actors: SelectOption[]; selected: string; nearest: string } | null;
}

function feelView(setup: Setup, draft: RequestDraft, request: Request): LevelView["feel"] {
  const actor = measuredBy(setup, draft);
  if (wantedBy(draft) === undefined || !actor) return null;
  return {
    actors: measurable(setup, draft).map((one) => ({ id: one.uuid ?? "", label: nameOf(one) })),
    selected: actor.uuid ?? "",
    nearest: t("POOL.Feel.Nearest", {
      name: nameOf(actor),
      chance: percent(bestWay(request, setup.rules, actor).chance),
    }),
  };
}

export function levelView(setup: Setup, draft: RequestDraft, request: Request): LevelView {
  const { rules } = setup;
  const feels = Object.entries(FEELS).map(([id, chance]) => ({
    id,
    label: t("POOL.Feel.Option", { feel: t(`POOL.Feel.Name.${id}`), chance: percent(chance) }),
  }));
  const mayCount = neededIfBlank(draft) === 0;
  const levels = rules.levels?.().filter(({ dials }) => mayCount || dials.needed !== 0);
  const feel = feelView(setup, draft, request);
  return {
    label: t(levels ? "POOL.Feel.Difficulty" : "POOL.Feel.Title"),
    options: levels ? [...levels, { label: t("POOL.Feel.Title"), options: feels }] : feels,
    selected: feel ? draft.level : (rules.levelOf?.(request.ask.dials) ?? ""),
    feel,
  };
}
