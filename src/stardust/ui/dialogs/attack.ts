import type { Mode } from "../../../foundry/modes.ts";
import { nameOf, Refusal, say, shownName, signed, t } from "../../../table/base/index.ts";
import type { OddsSpec, RollChoice } from "../../../table/rolls/index.ts";
import { askRoll, optionsOf, type SelectOption } from "../../../table/ui/index.ts";
import {
  type AttackDraft,
  buildAttack,
  changeLabel,
  choiceLabel,
  needsBracket,
  type Shot,
} from "../../checks/attack.ts";
import { attackOdds } from "../../checks/odds.ts";
import type { CreatureModel } from "../../data/creature.ts";
import type { WeaponModel } from "../../data/weapon.ts";
import {
  attackEffort,
  EFFORT_ROWS,
  EFFORT_TABLE,
  type EffortRow,
  type EffortRowId,
  MOST_STRAIN_THRESHOLDS,
  rowApplies,
} from "../../rules/attack.ts";
import { LIMITS } from "../../rules/limits.ts";
import { BRACKETS } from "../../rules/range.ts";
import { GAME_ID } from "../../settings.ts";
import { blankOption } from "../choices.ts";
import { type PoolView, poolView } from "./pool.ts";

interface Bounds {
  min: number;
  max: number;
  hint: string;
}

/** The control for one row of the Effort table. */
interface RowControl {
  name: string;
  label: string;
  value: unknown;
}

interface RowControls {
  lists: (RowControl & { options: SelectOption[] })[];
  counts: (RowControl & Bounds)[];
  ticks: (RowControl & { change: string })[];
}

interface AttackView extends PoolView, RowControls {
  shot: Shot;
  /** The name of each target. */
  tabs: string[];
  target: string;
  brackets: SelectOption[];
  odds: OddsSpec;
}

const WEAPON_ROWS: readonly EffortRowId[] = ["homing", "scope", "alien", "wear"];
const ATTACKER_ROWS = ["attackerProne", "limbCrippled", "strainThresholds"] as const;
const COUNTED_ROWS: Partial<Record<EffortRowId, Bounds>> = {
  strainThresholds: { min: 0, max: MOST_STRAIN_THRESHOLDS, hint: "STARDUST.Tip.strainThresholds" },
  silhouetteDifference: { min: -LIMITS.effort, max: LIMITS.effort, hint: "STARDUST.Tip.silhouetteDifference" },
};

function rowOptions(row: EffortRowId, changes: Extract<EffortRow["change"], object>): SelectOption[] {
  const options = Object.entries(changes).map(([id, change]) => {
    const [what, by] = [say(choiceLabel(row, id)), changeLabel(change)];
    return { id, label: change === "critical" ? `${what} (${by})` : `${by} ${what}` };
  });
  return [blankOption("STARDUST.Dialog.NoEffect"), ...options];
}

function rowControls(draft: AttackDraft, shot: Shot): RowControls {
  const controls: RowControls = { lists: [], counts: [], ticks: [] };
  for (const row of EFFORT_ROWS) {
    if (row === "bracket" || row === "outOfRange" || !rowApplies(row, draft.weapon)) continue;
    const isOnWeapon = WEAPON_ROWS.includes(row);
    const value: unknown = Reflect.get(isOnWeapon ? draft.weapon : shot.situation, row);
    const name = isOnWeapon ? `check.weapon.${row}` : `check.shots.${draft.shown}.situation.${row}`;
    const label = t(`STARDUST.Row.${row}`);
    const { change }: EffortRow = EFFORT_TABLE[row];
    const bounds = COUNTED_ROWS[row];
    if (typeof change === "object") controls.lists.push({ name, label, value, options: rowOptions(row, change) });
    else if (typeof change === "number" && bounds) {
      const total = value ? ` (${signed(change * Number(value))})` : "";
      controls.counts.push({ name, label: label + total, value, ...bounds });
    } else controls.ticks.push({ name, label, value, change: changeLabel(change) });
  }
  return controls;
}

/** Each bracket with what it does to this weapon's Effort. */
function bracketOptions({ weapon }: AttackDraft, { situation }: Shot): SelectOption[] {
  const plain = attackEffort({ weapon }).effort;
  const brackets = optionsOf(BRACKETS, (bracket) => {
    const change = attackEffort({ weapon, bracket }).effort - plain;
    const label = t(`STARDUST.Bracket.${bracket}`);
    return change === 0 ? label : `${label} (${signed(change)})`;
  });
  return situation.bracket ? brackets : [blankOption("STARDUST.Dialog.Choose"), ...brackets];
}

function attackView(attacker: CreatureModel, weapon: WeaponModel, draft: AttackDraft): AttackView {
  const shot = draft.shots[draft.shown];
  if (!shot) throw new Refusal("POOL.Refusal.Gone");
  const built = buildAttack(attacker, weapon, draft, shot);
  const tabs = draft.shots.map(({ subject }) => (subject ? shownName(subject.uuid, subject.name) : ""));
  return {
    ...poolView(attacker, built),
    ...rowControls(draft, shot),
    shot,
    tabs,
    target: tabs[draft.shown] || t("STARDUST.Card.NoTarget"),
    brackets: bracketOptions(draft, shot),
    odds: attackOdds(built.data),
  };
}

export function askAttack(
  attacker: CreatureModel,
  weapon: WeaponModel,
  draft: AttackDraft,
  mode: Mode,
): Promise<RollChoice<AttackDraft> | null> {
  return askRoll({
    title: `${nameOf(attacker.parent)}: ${weapon.parent.name}`,
    theme: GAME_ID,
    template: "stardust/attack-dialog",
    width: 800,
    draft,
    mode,
    view: (check) => attackView(attacker, weapon, check),
    changed({ shots, shown }, name) {
      const row = ATTACKER_ROWS.find((id) => name.endsWith(`.${id}`));
      if (row) for (const { situation } of shots) Object.assign(situation, { [row]: shots[shown]?.situation[row] });
    },
    verify(check) {
      if (needsBracket(check)) throw new Refusal("STARDUST.Refusal.ChooseBracket");
      for (const shot of check.shots) buildAttack(attacker, weapon, check, shot);
    },
    actions: {
      show(check, { dataset }) {
        check.shown = Number(dataset.index);
      },
    },
  });
}
