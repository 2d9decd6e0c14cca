import type { Mode } from "../../../foundry/modes.ts";
import { nameOf, Refusal, say, shownName, signed, t } from "../../../table/base/index.ts";
import { valueAt } from "../../../table/engine/index.ts";
import type { OddsSpec, RollChoice } from "../../../table/rolls/index.ts";
import { askRoll, optionsOf, type SelectOption } from "../../../table/ui/index.ts";
import { choiceLabel } from "../../checks/aim.ts";
import { type AttackDraft, needsBracket, type Shot, shotsMade } from "../../checks/attack-draft.ts";
import { buildAttack, changeLabel, targetRowsOf } from "../../checks/attack.ts";
import { attackOdds } from "../../checks/odds.ts";
import { visibilityFor } from "../../checks/visibility.ts";
import type { CreatureModel } from "../../data/creature.ts";
import type { WeaponModel } from "../../data/weapon.ts";
import {
  attackEffort,
  EFFORT_TABLE,
  type EffortRow,
  type EffortRowId,
  MOST_STRAIN_THRESHOLDS,
  type OwnSituation,
  rowApplies,
  type TargetSituation,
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

interface AttackView extends PoolView {
  /** The rows of the target that is shown, and those that hold for all. */
  targetRows: RowControls;
  ownRows: RowControls;
  isSceneVisibility: boolean;
  shot: Shot;
  /** One for each target. */
  tabs: { name: string; isMade: boolean }[];
  target: string;
  brackets: SelectOption[];
  /** The map cannot tell the range, and it matters to this weapon. */
  asksRange: boolean;
  odds: OddsSpec;
}

const WEAPON_ROWS = ["alien", "wear", "homing", "scope"] as const;
const OWN_ROWS = ["visibility", "movement", "strainThresholds", "attackerProne", "highGround", "limbCrippled"] as const;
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

type ControlId = (typeof WEAPON_ROWS)[number] | keyof OwnSituation | keyof TargetSituation;

/** Movement and high ground have a control for each combatant, and one row of the table between them. */
function tableRowOf(id: ControlId): EffortRowId {
  if (id === "targetMovement") return "movement";
  return id === "targetHighGround" ? "highGround" : id;
}

interface Row {
  id: ControlId;
  /** The path in the draft of the object that holds it. */
  path: string;
}

function rowControls(draft: AttackDraft, rows: Row[]): RowControls {
  const controls: RowControls = { lists: [], counts: [], ticks: [] };
  for (const { id, path } of rows) {
    const row = tableRowOf(id);
    if (row === "bracket" || !rowApplies(row, draft.weapon)) continue;
    const value = valueAt(draft, [...path.split("."), id]);
    const [name, label] = [`check.${path}.${id}`, t(`STARDUST.Row.${id}`)];
    const { change }: EffortRow = EFFORT_TABLE[row];
    const bounds = COUNTED_ROWS[row];
    if (typeof change === "object") controls.lists.push({ name, label, value, options: rowOptions(row, change) });
    else if (typeof change === "number" && bounds) {
      const asked = id === "silhouetteDifference" ? t("STARDUST.Dialog.LargerBy") : label;
      controls.counts.push({ name, label: asked, value, ...bounds });
    } else {
      const effect = id === "targetHighGround" ? t("STARDUST.Dialog.Cancels") : changeLabel(change);
      controls.ticks.push({ name, label, value, change: effect });
    }
  }
  return controls;
}

const rowsAt = (path: string, ids: readonly ControlId[]): Row[] => ids.map((id) => ({ id, path }));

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
  const tabs = draft.shots.map(({ subject, isMade }) => ({
    name: subject ? shownName(subject.uuid, subject.name) : "",
    isMade,
  }));
  return {
    ...poolView(attacker, built),
    targetRows: rowControls(draft, rowsAt(`shots.${draft.shown}.situation`, targetRowsOf(draft))),
    ownRows: rowControls(draft, [...rowsAt("situation", OWN_ROWS), ...rowsAt("weapon", WEAPON_ROWS)]),
    isSceneVisibility: !!draft.situation.visibility && draft.situation.visibility === visibilityFor(attacker.parent),
    shot,
    tabs,
    target: tabs[draft.shown]?.name || t("STARDUST.Card.NoTarget"),
    brackets: bracketOptions(draft, shot),
    asksRange: !!draft.weapon.ranged && !shot.range?.bracket,
    odds: attackOdds(built.data),
  };
}

export function askAttack(
  attacker: CreatureModel,
  weapon: WeaponModel,
  draft: AttackDraft,
  mode: Mode,
  notes: (draft: AttackDraft) => Promise<string[]>,
): Promise<RollChoice<AttackDraft> | null> {
  return askRoll({
    title: `${nameOf(attacker.parent)}: ${weapon.parent.name}`,
    theme: GAME_ID,
    template: "stardust/attack-dialog",
    folded: "stardust/attack-options",
    draft,
    mode,
    notes,
    view: (check) => attackView(attacker, weapon, check),
    verify(check) {
      if (needsBracket(check)) throw new Refusal("STARDUST.Refusal.ChooseBracket");
      for (const shot of shotsMade(check)) buildAttack(attacker, weapon, check, shot);
    },
    actions: {
      show(check, { dataset }) {
        check.shown = Number(dataset.index);
      },
    },
  });
}
