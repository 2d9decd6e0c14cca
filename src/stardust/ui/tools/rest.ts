import { counted, isFighting, partyOf, phrase, Refusal, t } from "../../../table/base/index.ts";
import { NIGHT_HOURS } from "../../../table/engine/index.ts";
import { openRestWindow, type RestPlan, type RestWords, type SelectOption } from "../../../table/ui/index.ts";
import { type Rest, spendTime } from "../../changes/time.ts";
import { type CreatureModel, creatureOf } from "../../data/creature.ts";
import type { Activity } from "../../rules/recovery.ts";
import { GAME_ID } from "../../settings.ts";
import { choices } from "../choices.ts";

interface RestCells {
  activities: SelectOption[];
  favorite: string | undefined;
}

const usualRest = ({ activity, danger, parent }: CreatureModel): Rest => ({
  activity,
  danger: danger || isFighting(parent),
  woke: false,
  hospital: false,
});

const words = (): RestWords => ({
  hoursLabel: t("STARDUST.Time.Hours"),
  shortcuts: [{ id: "night", icon: "fa-solid fa-moon", label: t("STARDUST.Time.Night") }],
  columns: [
    { label: t("STARDUST.Field.name") },
    { label: t("STARDUST.Field.activity") },
    { label: t("STARDUST.Field.danger"), tip: "STARDUST.Tip.danger" },
    { label: t("STARDUST.Time.Woke"), tip: "STARDUST.Tip.woke" },
    { label: t("STARDUST.Time.Hospital"), tip: "STARDUST.Tip.hospital" },
    { label: t("STARDUST.Time.Result") },
  ],
  everyoneLabel: t("STARDUST.Time.Everyone"),
  noChange: t("STARDUST.Time.Nothing"),
  hint: t("STARDUST.Time.Hint"),
});

/** Whoever sleeps is taken to sleep properly, until the GM says otherwise. */
const doing = (activity: Activity): Partial<Rest> => ({ activity, woke: activity === "sleeping" });

/** `name` is `all.<field>` or `rows.<index>.<field>`. */
function changed({ all, rows }: RestPlan<Rest>, name: string): void {
  const [list, ...path] = name.split(".");
  const field = path.at(-1) as keyof Rest;
  const edited = list === "all" ? all : rows[Number(path[0])];
  if (!edited) return;
  const entered = field === "activity" && edited.activity ? doing(edited.activity) : { [field]: edited[field] };
  for (const row of list === "all" ? rows : [edited]) Object.assign(row, entered);
}

/** Moves the world clock, under one receipt. That recovers the whole party, so it is listed beside these others. */
export function askPassTime(others: readonly Actor[]): Promise<unknown> {
  if (!game.user.isGM) throw new Refusal("POOL.Refusal.NotYours");
  const creatures = [...new Set([...partyOf(GAME_ID), ...others])].flatMap((actor) => creatureOf(actor) ?? []);
  return openRestWindow<Rest, RestCells>({
    id: "stardust-pass-time",
    title: t("STARDUST.Time.Title"),
    icon: "fa-solid fa-clock",
    theme: GAME_ID,
    width: 720,
    actors: creatures.map(({ parent }) => parent),
    state: { hours: 1, all: {}, rows: creatures.map(usualRest) },
    redrawOn: ["updateActor", "updateWorldTime"],
    words,
    rowTemplate: "stardust/tools/rest-row",
    cells: (actor) => ({ activities: choices().activities, favorite: creatureOf(actor)?.favorite }),
    order: (rest, seconds) =>
      spendTime.order({ ...rest, from: game.time.worldTime, to: game.time.worldTime + seconds }),
    receiptTitle: ({ hours }) => phrase("STARDUST.Time.Passed", { span: counted("STARDUST.Span.hours", hours) }),
    changed,
    actions: {
      night({ state, element }) {
        // Entered as if typed, which also clears a refusal of what was there.
        const box = element.querySelector<HTMLInputElement>("[name=hours]");
        if (box) box.value = `${NIGHT_HOURS}`;
        box?.dispatchEvent(new Event("input", { bubbles: true }));
        // Our ruling: a night's sleep comes after the fight, even if the tracker still shows it.
        state.rows = state.rows.map((row, at) => ({
          ...row,
          ...doing("sleeping"),
          danger: row.danger && creatures[at]?.danger === true,
        }));
      },
    },
  });
}
