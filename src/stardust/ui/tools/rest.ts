import { partyOf, phrase, Refusal, t } from "../../../table/base/index.ts";
import { NIGHT_HOURS } from "../../../table/engine/index.ts";
import { askToRest } from "../../../table/features/index.ts";
import { inHours, type RestPlan, type RestWords, type SelectOption, spanOf } from "../../../table/ui/index.ts";
import type { Rest } from "../../changes/time.ts";
import { creatureOf } from "../../data/creature.ts";
import type { Activity } from "../../rules/recovery.ts";
import { GAME_ID } from "../../settings.ts";
import { choices } from "../choices.ts";
import { restOrder, usualRest } from "./downtime.ts";

interface RestCells {
  activities: SelectOption[];
  favorite: string | undefined;
}

const words = ({ unit }: RestPlan<Rest>): RestWords => ({
  shortcuts: unit === "hours" ? [{ id: "night", icon: "fa-solid fa-moon", label: t("STARDUST.Time.Night") }] : [],
  columns: [
    { label: t("STARDUST.Field.name") },
    { label: t("STARDUST.Field.activity") },
    { label: t("STARDUST.Field.danger"), tip: "STARDUST.Tip.danger" },
    { label: t("STARDUST.Time.Woke"), tip: "STARDUST.Tip.woke" },
    { label: t("STARDUST.Time.Hospital"), tip: "STARDUST.Tip.hospital" },
    { label: t("STARDUST.Time.Result") },
  ],
  everyoneLabel: t("STARDUST.Time.Everyone"),
  hint: unit === "hours" ? t("STARDUST.Time.Hint") : t("STARDUST.Healing.DaysHint", { hours: NIGHT_HOURS }),
});

/** Whoever sleeps is taken to sleep properly, until the GM says otherwise. */
const doing = (activity: Activity): Partial<Rest> => ({ activity, woke: activity === "sleeping" });

/** `name` is `all.<field>` or `rows.<index>.<field>`. */
function editRows({ unit, all, rows }: RestPlan<Rest>, name: string): void {
  const [list, ...path] = name.split(".");
  const field = path.at(-1) as keyof Rest;
  const edited = list === "all" ? all : rows[Number(path[0])];
  if (!edited) return;
  const activity = field === "activity" && unit === "hours" && edited.activity;
  const entered = activity ? doing(activity) : { [field]: edited[field] };
  for (const row of list === "all" ? rows : [edited]) Object.assign(row, entered);
}

/** Moves the world clock, under one receipt. That recovers the whole party, so it is listed beside these others. */
export function askPassTime(others: readonly Actor[]): Promise<unknown> {
  if (!game.user.isGM) throw new Refusal("POOL.Refusal.NotYours");
  const creatures = [...new Set([...partyOf(GAME_ID), ...others])].flatMap((actor) => creatureOf(actor) ?? []);
  // Our ruling: a night's sleep comes after the fight, even if the tracker still shows it.
  const afterFight = (row: Rest, at: number): Rest => ({ ...row, danger: row.danger && !!creatures[at]?.danger });
  let hadNights = false;
  /** Days bring proper sleep with them, until the GM says otherwise. */
  function followUnit(plan: RestPlan<Rest>): void {
    const hasNights = plan.unit !== "hours";
    if (hasNights === hadNights) return;
    hadNights = hasNights;
    plan.rows = plan.rows.map((row, at) =>
      hasNights ? { ...afterFight(row, at), woke: true } : { ...row, ...doing(row.activity) },
    );
  }
  return askToRest<Rest, RestCells>({
    game: GAME_ID,
    id: "stardust-pass-time",
    title: t("STARDUST.Time.Title"),
    icon: "fa-solid fa-clock",
    theme: GAME_ID,
    width: 720,
    actors: creatures.map(({ parent }) => parent),
    state: { ...inHours(1), all: {}, rows: creatures.map((creature) => usualRest(creature, false)) },
    redrawOn: ["updateActor", "updateWorldTime"],
    words,
    rowTemplate: "stardust/tools/rest-row",
    cells: (actor) => ({ activities: choices().activities, favorite: creatureOf(actor)?.favorite }),
    order: restOrder,
    stay: ({ woke, hospital }, { days }) => ({ nights: woke ? days || 1 : 0, hospital }),
    receiptTitle: (plan) => phrase("STARDUST.Time.Passed", { span: spanOf(plan).words }),
    changed: (plan, name) => (name === "unit" ? followUnit(plan) : editRows(plan, name)),
    actions: {
      night({ state, element }) {
        // Entered as if typed, which also clears a refusal of what was there.
        const box = element.querySelector<HTMLInputElement>("[name=hours]");
        if (box) box.value = `${NIGHT_HOURS}`;
        box?.dispatchEvent(new Event("input", { bubbles: true }));
        state.rows = state.rows.map((row, at) => ({ ...afterFight(row, at), ...doing("sleeping") }));
      },
    },
  });
}
