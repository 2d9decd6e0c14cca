import { oneOf, recordOf, t } from "../../../table/base/index.ts";
import {
  type Arrival,
  type ArrivalView,
  arrivalView,
  createEnemies,
  forecastForMaker,
  type MakerForecast,
  type MakerForecastView,
  newArrival,
} from "../../../table/features/index.ts";
import { namedOptions, openPanel, type SelectOption, type Tick, ticksOf } from "../../../table/ui/index.ts";
import { commonSkills, shownSkills } from "../../data/skills.ts";
import { ENEMY_ROWS, ENEMY_TABLE, ENEMY_TIERS, type EnemyRow, MAX_SHIFT } from "../../rules/enemies.ts";
import { GAME_ID } from "../../settings.ts";
import { enemyData, type EnemyPlan } from "./enemy-data.ts";

interface State extends Omit<EnemyPlan, "shifts">, Arrival {
  /** As radio buttons give them. */
  shifts: Record<EnemyRow, string>;
}

interface Cell extends Record<"isInTier" | "isInReach" | "on", boolean> {
  value: number;
  tier: string | undefined;
  shift: number;
}

interface TableView {
  tiers: Tick[];
  rows: (SelectOption & { cells: Cell[] })[];
}

interface MakerView extends TableView, ArrivalView {
  skills: Tick[];
  forecast: MakerForecastView;
}

const noShifts = (): State["shifts"] => recordOf(ENEMY_ROWS, () => "0");

function planOf({ name, tier, shifts, primarySkills }: State): EnemyPlan {
  return {
    name: name.trim() || t("PDB6.Maker.DefaultName", { tier: t(`PDB6.Tier.${tier}`) }),
    shifts: recordOf(ENEMY_ROWS, (row) => Number(shifts[row])),
    tier,
    primarySkills,
  };
}

/** The rulebook's table itself is the control: a column picks the tier, and a cell near it shifts that row. */
function tableView({ tier, shifts }: State): TableView {
  const column = ENEMY_TIERS.indexOf(tier);
  const tiers = ENEMY_TIERS.map((id) => ({ id, label: t(`PDB6.Tier.${id}`), on: id === tier }));
  const rows = ENEMY_ROWS.map((id) => ({
    id,
    label: t(`PDB6.EnemyRow.${id}`),
    cells: ENEMY_TABLE[id].map((value, index) => ({
      value,
      tier: tiers[index]?.label,
      shift: index - column,
      isInTier: index === column,
      isInReach: Math.abs(index - column) <= MAX_SHIFT,
      on: index - column === Number(shifts[id]),
    })),
  }));
  return { tiers, rows };
}

async function makerView(state: State, forecast: MakerForecast<State>): Promise<MakerView> {
  const { name, primarySkills } = planOf(state);
  return {
    ...tableView(state),
    ...(await arrivalView(name)),
    // Plain attacks roll Combat even when it is hidden.
    skills: ticksOf(namedOptions(shownSkills(commonSkills(), ["combat"])), primarySkills),
    forecast: await forecast.view(),
  };
}

const create = (state: State): Promise<Actor[]> => createEnemies(enemyData(planOf(state)), state);

export async function openEnemyMaker(): Promise<void> {
  const state: State = { ...newArrival(), tier: "low", shifts: noShifts(), primarySkills: ["combat"] };
  const forecast = await forecastForMaker(state, {
    game: GAME_ID,
    tiers: ENEMY_TIERS.map((id) => ({ id, label: t(`PDB6.Tier.${id}`) })),
    tierOf: ({ tier }) => tier,
    setTier: (copy, tier) => void Object.assign(copy, { tier: oneOf(ENEMY_TIERS)(tier), shifts: noShifts() }),
    sourceOf: (one) => enemyData(planOf(one)),
  });
  await openPanel<State, Actor[], MakerView>({
    id: "pdb6-enemies",
    title: t("PDB6.Maker.Title"),
    theme: GAME_ID,
    width: 860,
    template: "pdb6/tools/enemies",
    state,
    context: () => makerView(state, forecast),
    changed(_state, name) {
      if (name === "tier") state.shifts = noShifts();
      forecast.changed(name);
    },
    actions: forecast.actions,
    opened: (panel) => forecast.opened(panel),
    submit: { label: t("POOL.Maker.Create"), icon: "fa-solid fa-skull", run: create },
  });
}
