// What the request window shows of a draft.
import { expectation } from "../../../math/distribution.ts";
import { MAX_AMOUNT, MAX_NAME_LENGTH, nameOf, percent, t } from "../../base/index.ts";
import type { Choice, Dial } from "../../rolls/index.ts";
import { type OptionGroup, optionsOf, type SelectOption, type Tick } from "../../ui/index.ts";
import { knownTrack, knownTracks } from "../tracks/store.ts";
import { leftOf } from "../tracks/track.ts";
import { TRACK_BOUNDS } from "../tracks/window.ts";
import { COUNTS, isCount, MAX_CHOICES, type Request, SECRECIES, VERDICTS } from "./data.ts";
import { type CostDraft, neededIfBlank, type RequestDraft, requestOf, type Setup } from "./draft.ts";
import { type LevelView, levelView } from "./feel.ts";
import { withCards } from "./fillings.ts";
import { verdictOf } from "./group.ts";
import { MAX_BRACKETS, MAX_GOAL, MAX_NEEDED } from "./limits.ts";
import { bestWay, chanceOfMore } from "./ways.ts";

/** For the `table/requests/cost` partial. `path` is its place in the draft. */
type CostView = CostDraft & { path: string; hasAmount: boolean };

const BOUNDS = { maxAmount: MAX_AMOUNT, maxGoal: MAX_GOAL, maxFrom: MAX_NEEDED, longestWords: MAX_NAME_LENGTH };

export interface AskingView {
  candidates: (Tick & { chance: string })[];
  subjects: SelectOption[];
  aids: { label: string; choices: SelectOption[] } | undefined;
  /** A number box, unless its value has a name. One with a `blank` may be left empty, and then stands for that. */
  dials: (Omit<Dial, "names"> & { value: number | null; names: SelectOption[] | false; blank?: string })[];
  level: LevelView;
  isCount: boolean;
  secrecies: SelectOption[];
  costKinds: (SelectOption | OptionGroup)[];
  cost: CostView;
  bounds: typeof BOUNDS & typeof TRACK_BOUNDS;
  alternatives: { index: number; number: number; subject: string; aid: string }[];
  canAddAlternative: boolean;
  verdicts: SelectOption[];
  verdictChance: string;
  brackets: { index: number; number: number; from: number; words: string; cost: CostView }[];
  canAddBracket: boolean;
  tracks: SelectOption[];
  counts: SelectOption[];
  isNewTrack: boolean;
  fillChance: string;
  hasActions: boolean;
}

/** A journal link may name something that the lists lack; it is offered all the same. */
function including(chosen: string, choices: Choice[], label: () => string): Choice[] {
  const isListed = chosen === "" || choices.some(({ id }) => id === chosen);
  return isListed ? choices : [...choices, { id: chosen, label: label() }];
}

function dialView({ rules }: Setup, draft: RequestDraft, dial: Dial): AskingView["dials"][number] {
  if (dial.id === "needed" && rules.countsAtFirst) {
    const blank = `${neededIfBlank(draft) || t("POOL.Request.NoneNeeded")}`;
    return { ...dial, value: draft.dials.needed || null, names: false, blank };
  }
  const value = draft.dials[dial.id] ?? dial.initial;
  const names = (dial.names ?? []).map((name) => ({ id: name.value, label: name.label }));
  return { ...dial, value, names: names.some(({ id }) => id === value) && names };
}

/** The chance to pass, or with nothing to pass the average successes. */
function prospectOf({ rules }: Setup, request: Request, actor: Actor): string {
  const { chance, successes } = bestWay(request, rules, actor);
  if (!isCount(request)) return percent(chance);
  return expectation(successes).toLocaleString(game.i18n.lang, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
}

function verdictChance({ rules }: Setup, request: Request): string {
  const standing = verdictOf(request);
  if (!standing) return "";
  return t("POOL.Request.GroupChance", {
    chance: percent(chanceOfMore(request, rules, standing.count, standing.goal)),
  });
}

function fillChance({ rules }: Setup, request: Request, { track: id, outline, count }: RequestDraft): string {
  if (!id) return "";
  const track = knownTrack(id);
  const left = track && id !== outline.id ? leftOf(withCards(track)) : outline.size;
  if (left <= 0) return t("POOL.Request.TrackFull");
  return t("POOL.Request.FillChance", { left, chance: percent(chanceOfMore(request, rules, count, left)) });
}

export function askingView(setup: Setup, draft: RequestDraft): AskingView {
  const { rules, amounts, costs, candidates } = setup;
  const request = requestOf(setup, draft);
  const aids = rules.aids?.(candidates);
  const title = (): string => rules.describe(request.ask).title;
  const costView = (cost: CostDraft, path: string): CostView => ({
    ...cost,
    path,
    hasAmount: amounts.some(({ id }) => id === cost.kind),
  });
  const others = knownTracks().filter(({ id }) => id !== draft.outline.id);
  return {
    candidates: candidates.map((actor) => ({
      id: actor.uuid,
      label: nameOf(actor),
      on: draft.who.includes(actor.uuid),
      chance: prospectOf(setup, request, actor),
    })),
    subjects: including(draft.subject, rules.subjects(candidates), title),
    aids: aids && { label: aids.label, choices: including(draft.aid, aids.choices, title) },
    dials: rules.dials().map((dial) => dialView(setup, draft, dial)),
    level: levelView(setup, draft, request),
    isCount: isCount(request),
    secrecies: optionsOf(SECRECIES, (id) => t(`POOL.Request.Secrecy.${id}`)),
    costKinds: [...amounts, ...costs],
    cost: costView(draft.cost, "cost"),
    bounds: { ...BOUNDS, ...TRACK_BOUNDS },
    alternatives: draft.alternatives.map((one, index) => ({ ...one, index, number: index + 2 })),
    canAddAlternative: draft.alternatives.length + 1 < MAX_CHOICES,
    verdicts: optionsOf(VERDICTS, (id) => t(`POOL.Request.Verdicts.${id}`)),
    verdictChance: verdictChance(setup, request),
    brackets: draft.brackets.map((one, index) => ({
      ...one,
      index,
      number: index + 1,
      cost: costView(one.cost, `brackets.${index}.cost`),
    })),
    canAddBracket: draft.brackets.length < MAX_BRACKETS,
    tracks: [
      ...others.map(({ id, name }) => ({ id, label: name })),
      { id: draft.outline.id, label: t("POOL.Request.NewTrack") },
    ],
    counts: optionsOf(COUNTS, (id) => t(`POOL.Request.Count.${id}`)),
    isNewTrack: draft.track === draft.outline.id,
    fillChance: fillChance(setup, request, draft),
    hasActions: rules.actionCost !== undefined,
  };
}
