// The GM picks who rolls, what, and how hard.
import { gameOf, MAX_AMOUNT, nameOf, partyOf, percent, phrase, Refusal, selectedActors, t } from "../../base/index.ts";
import { postCard } from "../../cards/index.ts";
import { type AmountKind, type Ask, type Choice, type Dial, playOf, type RequestRules } from "../../rolls/index.ts";
import { openPanel, optionsOf, type SelectOption, type Tick } from "../../ui/index.ts";
import { requestCard } from "./card.ts";
import { type Cost, MAX_ASKED, modeOf, newRow, requestRulesOf, SECRECIES, type Secrecy } from "./data.ts";

export interface RequestPreset extends Partial<Ask> {
  game: string;
  /** Who is ticked: the party unless given. Selected tokens can then be ticked too. */
  actors?: readonly Actor[];
  /** The check in the words of the game's chat command. */
  words?: string;
  reason?: string;
  /** What failing costs: `kind` is one of the game's amounts. */
  cost?: { kind: string; amount: number };
}

interface State extends Ask {
  who: string[];
  reason: string;
  secrecy: Secrecy;
  cost: { kind: string; amount: number };
}

interface Setup {
  preset: RequestPreset;
  rules: RequestRules;
  amounts: AmountKind[];
  candidates: Actor[];
}

const askOf = ({ subject, aid, dials }: State): Ask => ({ subject, aid, dials: { ...dials } });
const chosenOf = ({ candidates }: Setup, { who }: State): Actor[] =>
  candidates.filter(({ uuid }) => who.includes(uuid));

interface AskingView {
  candidates: (Tick & { chance: string })[];
  subjects: SelectOption[];
  aids: { label: string; choices: SelectOption[] } | undefined;
  /** A number box, unless its value has a name. */
  dials: (Omit<Dial, "names"> & { value: number; names: SelectOption[] | false })[];
  secrecies: SelectOption[];
  amounts: SelectOption[];
  maxAmount: number;
}

/** A journal link may name something that the lists lack; it is offered all the same. */
function including(chosen: string, choices: Choice[], label: () => string): Choice[] {
  const isListed = chosen === "" || choices.some(({ id }) => id === chosen);
  return isListed ? choices : [...choices, { id: chosen, label: label() }];
}

function dialView(dial: Dial, value = dial.initial): AskingView["dials"][number] {
  const names = (dial.names ?? []).map((name) => ({ id: name.value, label: name.label }));
  return { ...dial, value, names: names.some(({ id }) => id === value) && names };
}

function askingView(setup: Setup, state: State): AskingView {
  const { rules, amounts, candidates } = setup;
  const ask = askOf(state);
  const aids = rules.aids?.(candidates);
  const title = (): string => rules.describe(ask).title;
  return {
    candidates: candidates.map((actor) => ({
      id: actor.uuid,
      label: nameOf(actor),
      on: state.who.includes(actor.uuid),
      chance: percent(rules.chance(actor, ask)),
    })),
    subjects: including(state.subject, rules.subjects(candidates), title),
    aids: aids && { label: aids.label, choices: including(state.aid, aids.choices, title) },
    dials: rules.dials().map((dial) => dialView(dial, state.dials[dial.id])),
    secrecies: optionsOf(SECRECIES, (id) => t(`POOL.Request.Secrecy.${id}`)),
    amounts,
    maxAmount: MAX_AMOUNT,
  };
}

function costOf({ amounts }: Setup, { cost: { kind, amount } }: State): Cost | null {
  const found = amounts.find(({ id }) => id === kind);
  return found
    ? { label: phrase("POOL.Request.Amount", { amount, kind: found.label }), order: found.order(amount) }
    : null;
}

function post(setup: Setup, state: State): Promise<ChatMessage> {
  const actors = chosenOf(setup, state);
  if (actors.length === 0) throw new Refusal("POOL.Request.Nobody");
  if (actors.length > MAX_ASKED) throw new Refusal("POOL.Refusal.TooMany", { max: MAX_ASKED });
  const ask = askOf(state);
  const request = {
    game: setup.preset.game,
    title: setup.rules.describe(ask).title,
    reason: state.reason.trim(),
    secrecy: state.secrecy,
    cost: costOf(setup, state),
    ask,
    asked: actors.map((actor) => newRow(actor, setup.preset.game)),
  };
  return postCard(requestCard, request, { mode: modeOf(request) });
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
  const setup = { preset, rules, amounts, candidates: [...new Set([...ticked, ...others])] };
  const read = { ...preset, ...(preset.words && rules.read(preset.words, setup.candidates)) };
  let isSubjectChosen = read.subject !== undefined;
  return openPanel<State, ChatMessage, AskingView>({
    id: "request",
    title: t("POOL.Request.Title"),
    theme: preset.game,
    width: 440,
    template: "table/requests/window",
    state: {
      who: ticked.map(({ uuid }) => uuid),
      subject: read.subject ?? rules.subjects(setup.candidates)[0]?.id ?? "",
      aid: read.aid ?? "",
      dials: { ...Object.fromEntries(rules.dials().map(({ id, initial }) => [id, initial])), ...read.dials },
      reason: read.reason ?? "",
      secrecy: "open",
      cost: { kind: "", amount: 1, ...read.cost },
    },
    context: (state) => askingView(setup, state),
    changed(state, name) {
      isSubjectChosen ||= name === "subject";
      if (name === "aid" && state.aid && !isSubjectChosen)
        state.subject = rules.subjectFor?.(state.aid, setup.candidates) ?? state.subject;
    },
    submit: { label: t("POOL.Request.Ask"), icon: "fa-solid fa-bullhorn", run: (state) => post(setup, state) },
  });
}
