// The GM picks who rolls, what, and how hard.
import { gameOf, partyOf, Refusal, selectedActors, t } from "../../base/index.ts";
import { postCard } from "../../cards/index.ts";
import { sendIntent } from "../../engine/index.ts";
import { type Ask, playOf } from "../../rolls/index.ts";
import { openPanel, type PanelSpec } from "../../ui/index.ts";
import { putTrackIntent } from "../tracks/intents.ts";
import { requireTrack } from "../tracks/store.ts";
import { newOutline } from "../tracks/window.ts";
import { requestCard } from "./card.ts";
import { MAX_ASKED, MAX_CHOICES, modeOf } from "./data.ts";
import { type CostDraft, type RequestDraft, requestOf, requireDistinctBrackets, type Setup } from "./draft.ts";
import { followFeel, followLevel } from "./feel.ts";
import { MAX_BRACKETS, MAX_NEEDED } from "./limits.ts";
import { requestRulesOf } from "./rules.ts";
import { type AskingView, askingView } from "./window-view.ts";

export interface RequestPreset extends Partial<Ask> {
  game: string;
  /** Who is ticked: the party unless given. Selected tokens can then be ticked too. */
  actors?: readonly Actor[];
  /** The check in the words of the game's chat command. */
  words?: string;
  reason?: string;
  /** What failing costs. */
  cost?: CostDraft;
  /** The id of the track that it fills. */
  track?: string;
}

const USUAL_GOAL = 4;
const BRACKET_WIDTH = 2;

async function post(setup: Setup, draft: RequestDraft): Promise<ChatMessage> {
  const request = requestOf(setup, draft);
  if (request.asked.length === 0) throw new Refusal("POOL.Request.Nobody");
  if (request.asked.length > MAX_ASKED) throw new Refusal("POOL.Refusal.TooMany", { max: MAX_ASKED });
  requireDistinctBrackets(request);
  if (draft.track === draft.outline.id) await sendIntent(putTrackIntent, draft.outline);
  else if (draft.track) requireTrack(draft.track);
  return postCard(requestCard, request, { mode: modeOf(request) });
}

const listActions = ({ rules, candidates }: Setup): NonNullable<PanelSpec<RequestDraft, unknown>["actions"]> => ({
  addAlternative({ state }) {
    const taken = [state, ...state.alternatives].map(({ subject }) => subject);
    const subject = rules.subjects(candidates).find(({ id }) => !taken.includes(id))?.id ?? state.subject;
    if (taken.length < MAX_CHOICES) state.alternatives.push({ subject, aid: "" });
  },
  addBracket({ state: { brackets } }) {
    const from = Math.min(MAX_NEEDED, Math.max(0, ...brackets.map((one) => one.from + BRACKET_WIDTH)));
    if (brackets.length < MAX_BRACKETS) brackets.push({ from, words: "", cost: { kind: "", amount: 1 } });
  },
  removeAlternative: ({ state }, { dataset }) => state.alternatives.splice(Number(dataset.index), 1),
  removeBracket: ({ state }, { dataset }) => state.brackets.splice(Number(dataset.index), 1),
});

/** Choosing a skill brings its usual stat along, until the GM has chosen the stat beside it. */
function followAids({ rules, candidates }: Setup, chosen: Set<object>): (draft: RequestDraft, name: string) => void {
  return (draft, name) => {
    const [, index, field] = /^(?:alternatives\.(\d+)\.)?(subject|aid)$/.exec(name) ?? [];
    const skill = index ? draft.alternatives[Number(index)] : draft;
    if (!skill) return;
    if (field === "subject") chosen.add(skill);
    if (field === "aid" && skill.aid && !chosen.has(skill))
      skill.subject = rules.subjectFor?.(skill.aid, candidates) ?? skill.subject;
  };
}

export async function openRequestWindow(preset: RequestPreset): Promise<ChatMessage | null> {
  if (!game.user.isGM) throw new Refusal("POOL.Request.GmOnly");
  const rules = await requestRulesOf(preset.game);
  const amounts = (await playOf(preset.game)).amounts();
  const party = partyOf(preset.game);
  const isOfGame = (actor: Actor): boolean => gameOf(actor)?.id === preset.game;
  const given = preset.actors?.filter(isOfGame) ?? [];
  if (given.length > MAX_ASKED) throw new Refusal("POOL.Refusal.TooMany", { max: MAX_ASKED });
  const selected = selectedActors().filter(isOfGame);
  const ticked = [given, party, selected].find((actors) => actors.length > 0) ?? [];
  const others = given.length > 0 ? party : selected;
  const candidates = [...new Set([...ticked, ...others])];
  const setup = { game: preset.game, rules, amounts, costs: await rules.costs(), candidates };
  const read = { ...preset, ...(preset.words && rules.read(preset.words, candidates)) };
  const state: RequestDraft = {
    who: ticked.map(({ uuid }) => uuid),
    subject: read.subject ?? rules.subjects(candidates)[0]?.id ?? "",
    aid: read.aid ?? "",
    dials: {
      ...Object.fromEntries(rules.dials().map(({ id, initial }) => [id, initial])),
      ...(rules.countsAtFirst?.() && { needed: 0 }),
      ...read.dials,
    },
    level: "",
    feelFor: "",
    reason: read.reason ?? "",
    secrecy: "open",
    cost: { kind: "", amount: 1, ...read.cost },
    alternatives: [],
    verdict: "",
    goal: USUAL_GOAL,
    brackets: [],
    takesAction: false,
    track: preset.track ?? "",
    count: "successes",
    outline: newOutline(),
  };
  const followAid = followAids(setup, new Set(read.subject === undefined ? [] : [state]));
  return openPanel<RequestDraft, ChatMessage, AskingView>({
    id: "request",
    title: t("POOL.Request.Title"),
    theme: preset.game,
    width: 510,
    template: "table/requests/window",
    state,
    context(draft) {
      followFeel(setup, draft);
      return askingView(setup, draft);
    },
    changed(draft, name) {
      followAid(draft, name);
      followLevel(setup, draft, name);
    },
    actions: listActions(setup),
    // Drawing moves the window up, if unfolding has made it reach past the foot of the screen.
    opened: (panel) => panel.element.addEventListener("toggle", () => void panel.render(), { capture: true }),
    submit: { label: t("POOL.Request.Ask"), icon: "fa-solid fa-bullhorn", run: (draft) => post(setup, draft) },
  });
}
