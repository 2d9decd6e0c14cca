import { oneOf, recordOf, Refusal, t } from "../../../table/base/index.ts";
import {
  type Arrival,
  type ArrivalView,
  arrivalView,
  createEnemies,
  type EnemySource,
  forecastForMaker,
  type MakerForecast,
  type MakerForecastView,
  newArrival,
} from "../../../table/features/index.ts";
import { documentOptions, openPanel, optionsOf, type SelectOption } from "../../../table/ui/index.ts";
import { describeOutcome } from "../../data/weapon.ts";
import { ROLES, THREATS } from "../../rules/enemies.ts";
import { armourPlace } from "../../rules/enemy-kit.ts";
import { LIMITS } from "../../rules/limits.ts";
import { STATS } from "../../rules/stats.ts";
import { GAME_ID } from "../../settings.ts";
import { choices } from "../choices.ts";
import { enemyData } from "./enemy-data.ts";
import {
  type EnemyPlan,
  type Kit,
  KIT_PARTS,
  type KitPart,
  loadKit,
  planEnemy,
  STOCK,
  withUuid,
} from "./enemy-plan.ts";

export interface MakerState extends Arrival {
  plan: EnemyPlan;
  /** The kit that the GM has picked for this role. It outlasts a change of threat. */
  chosen: Partial<Kit>;
  /** The stats typed in for this role and threat. They outlast a change of weapon. */
  typed: Partial<EnemyPlan["stats"]>;
}

interface KitView {
  id: KitPart;
  label: string;
  options: SelectOption[];
  selected: string;
  /** The chosen entry's figures. */
  facts: string;
  /** That the library has nothing for it. */
  lack: string;
}

interface MakerView extends ArrivalView {
  roles: SelectOption[];
  threats: SelectOption[];
  roleHint: string;
  stats: (SelectOption & { value: number })[];
  tiers: SelectOption[];
  limits: typeof LIMITS;
  kit: KitView[];
  forecast: MakerForecastView;
}

function factsOf(plan: EnemyPlan): Record<KitPart, string[]> {
  const weapon = withUuid(STOCK.weapon(), plan.weapon);
  const hit = weapon && describeOutcome(weapon.outcomes.hit);
  return {
    weapon: [...(weapon?.facts() ?? []), ...(hit ? [t("STARDUST.Maker.OnHit", { hit })] : [])],
    armour: withUuid(STOCK.armour(), plan.armour)?.facts() ?? [],
    skill: [],
  };
}

function kitView(plan: EnemyPlan): KitView[] {
  const facts = factsOf(plan);
  return KIT_PARTS.map((id) => {
    const options = documentOptions(STOCK[id]().map(({ parent: { uuid, name } }) => ({ uuid: uuid ?? "", name })));
    const isWanted = id !== "armour" || armourPlace(plan.role, plan.threat) !== null;
    return {
      id,
      label: t(`STARDUST.Maker.Kit.${id}`),
      options: options.sort((a, b) => a.label.localeCompare(b.label, game.i18n.lang)),
      selected: plan[id],
      facts: facts[id].join(" · "),
      lack: options.length === 0 && isWanted ? t(`STARDUST.Maker.Lack.${id}`) : "",
    };
  });
}

/** Brings the kit and the stats up to date with the GM's choices, and with the library. */
function refit(state: MakerState): void {
  const { role, threat, points, outAt } = state.plan;
  const isGone = (part: KitPart, uuid = ""): boolean => uuid !== "" && !withUuid<{ parent: Item }>(STOCK[part](), uuid);
  for (const part of KIT_PARTS) if (isGone(part, state.chosen[part])) delete state.chosen[part];
  const usual = planEnemy(role, threat, state.chosen);
  state.plan = { ...usual, points, outAt, stats: recordOf(STATS, (stat) => state.typed[stat] ?? usual.stats[stat]) };
}

async function makerView(state: MakerState, forecast: MakerForecast<MakerState>): Promise<MakerView> {
  await loadKit();
  refit(state);
  const arrival = await arrivalView(state.plan.name);
  const { plan } = state;
  return {
    ...arrival,
    roles: optionsOf(ROLES, (id) => t(`STARDUST.Role.${id}`)),
    threats: optionsOf(THREATS, (id) => t(`STARDUST.Threat.${id}`)),
    roleHint: t(`STARDUST.Maker.RoleHint.${plan.role}`),
    stats: STATS.map((id) => ({ id, label: t(`STARDUST.Stat.${id}`), value: plan.stats[id] })),
    tiers: choices().tiers,
    limits: LIMITS,
    kit: kitView(plan),
    forecast: await forecast.view(),
  };
}

function changed(state: MakerState, name: string): void {
  const { plan } = state;
  const part = KIT_PARTS.find((id) => name === `plan.${id}`);
  const stat = STATS.find((id) => name === `plan.stats.${id}`);
  if (part) state.chosen[part] = plan[part];
  if (stat) state.typed[stat] = plan.stats[stat];
  if (name === "plan.role") state.chosen = {};
  if (name !== "plan.role" && name !== "plan.threat") return;
  state.typed = {};
  state.plan = planEnemy(plan.role, plan.threat, state.chosen);
}

const sourceOf = ({ plan, name }: MakerState): EnemySource => enemyData({ ...plan, name: name.trim() || plan.name });

const create = (state: MakerState): Promise<Actor[]> => createEnemies(sourceOf(state), state);

function setThreat(state: MakerState, threat: string): void {
  state.plan.threat = oneOf(THREATS)(threat);
  changed(state, "plan.threat");
}

export async function openEnemyMaker(): Promise<void> {
  if (!game.user.isGM) throw new Refusal("POOL.Refusal.NotYours");
  await loadKit();
  const state: MakerState = { ...newArrival(), plan: planEnemy("gunner", "regular"), chosen: {}, typed: {} };
  const forecast = await forecastForMaker(state, {
    game: GAME_ID,
    tiers: THREATS.map((id) => ({ id, label: t(`STARDUST.Threat.${id}`) })),
    tierOf: ({ plan }) => plan.threat,
    setTier: setThreat,
    sourceOf,
  });
  await openPanel<MakerState, Actor[], MakerView>({
    id: "stardust-enemies",
    title: t("STARDUST.Maker.Title"),
    theme: GAME_ID,
    width: 900,
    template: "stardust/tools/enemies",
    state,
    context: () => makerView(state, forecast),
    changed(_state, name) {
      changed(state, name);
      forecast.changed(name);
    },
    actions: forecast.actions,
    opened: (panel) => forecast.opened(panel),
    redrawOn: ["createItem", "updateItem", "deleteItem", "updateSetting", "createSetting", "canvasReady"],
    submit: { label: t("POOL.Maker.Create"), icon: "fa-solid fa-skull", run: create },
  });
}
