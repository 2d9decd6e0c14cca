import { secondsIn } from "../../../math/numbers.ts";
import {
  counted,
  isFighting,
  nameOf,
  partyOf,
  phrase,
  readNumber,
  Refusal,
  say,
  t,
} from "../../../table/base/index.ts";
import { applyChanges } from "../../../table/cards/index.ts";
import { type ActorOrder, NIGHT_HOURS, previewOrder } from "../../../table/engine/index.ts";
import { openPanel } from "../../../table/ui/index.ts";
import { type Rest, spendTime } from "../../changes/time.ts";
import { choices } from "../../data/choices.ts";
import { type CreatureModel, creatureOf } from "../../data/creature.ts";
import { LIMITS } from "../../rules/limits.ts";
import { GAME_ID } from "../../settings.ts";

interface Plan {
  hours: number;
  /** The first row, which sets all the others. */
  all: Rest;
  rows: Rest[];
}

export type Resting = { actor: Actor; rest: Rest };

export const usualRest = ({ activity, danger, parent }: CreatureModel): Rest => ({
  activity,
  danger: danger || isFighting(parent),
  woke: false,
  hospital: false,
});

function stepsFor(resting: readonly Resting[], seconds: number): ActorOrder[] {
  const from = game.time.worldTime;
  return resting.map(({ actor, rest }) => ({ actor, order: spendTime.order({ ...rest, from, to: from + seconds }) }));
}

/** Recovers these characters and moves the world clock, under one receipt. */
export async function passTime(resting: readonly Resting[], typedHours: unknown): Promise<ChatMessage | null> {
  const hours = readNumber(typedHours, {
    min: 0,
    max: LIMITS.amount,
    fractions: true,
    label: t("STARDUST.Time.Hours"),
  });
  const title = phrase("STARDUST.Time.Passed", { span: counted("STARDUST.Span.hours", hours) });
  return applyChanges(stepsFor(resting, secondsIn(hours)), { title, seconds: secondsIn(hours) });
}

function setAll(plan: Plan, rest: Partial<Rest>): void {
  for (const row of [plan.all, ...plan.rows]) Object.assign(row, rest);
}

function changed(plan: Plan, name: string): void {
  const [list, ...path] = name.split(".");
  const field = path.at(-1);
  const row = list === "all" ? plan.all : plan.rows[Number(path[0])];
  if (!row || !field) return;
  if (field === "activity") row.woke = row.activity === "sleeping";
  if (list === "all")
    setAll(plan, { [field]: Reflect.get(row, field), ...(field === "activity" && { woke: row.woke }) });
}

export function askPassTime(chosen: readonly Actor[] = []): Promise<unknown> {
  if (!game.user.isGM) throw new Refusal("POOL.Refusal.NotYours");
  const creatures = (chosen.length > 0 ? chosen : partyOf(GAME_ID)).flatMap((actor) => creatureOf(actor) ?? []);
  const resting = ({ rows }: Plan): Resting[] =>
    creatures.map((one, index) => ({ actor: one.parent, rest: rows[index] ?? usualRest(one) }));
  return openPanel<Plan, unknown>({
    id: "stardust-pass-time",
    title: t("STARDUST.Time.Title"),
    theme: GAME_ID,
    width: 720,
    template: "stardust/pass-time",
    state: {
      hours: 1,
      all: { activity: "active", danger: false, woke: false, hospital: false },
      rows: creatures.map(usualRest),
    },
    redrawOn: ["updateActor", "updateWorldTime"],
    context: (plan) => ({
      activities: choices().activities,
      limits: LIMITS,
      rows: stepsFor(resting(plan), secondsIn(plan.hours)).map(({ actor, order }, index) => ({
        name: nameOf(actor),
        favorite: creatureOf(actor)?.favorite,
        path: `rows.${index}`,
        rest: plan.rows[index],
        lines: previewOrder(actor, order).map(say),
      })),
    }),
    changed,
    actions: {
      night({ state, element }) {
        // Entered as if typed, which also clears a refusal of what was there.
        const box = element.querySelector<HTMLInputElement>("[name=hours]");
        if (box) box.value = `${NIGHT_HOURS}`;
        box?.dispatchEvent(new Event("input", { bubbles: true }));
        setAll(state, { activity: "sleeping", woke: true });
      },
    },
    submit: {
      label: t("STARDUST.Time.Title"),
      icon: "fa-solid fa-clock",
      run: (plan) => passTime(resting(plan), plan.hours),
    },
  });
}
