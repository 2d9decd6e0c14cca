import type { Mode } from "../../../foundry/modes.ts";
import { nameOf, Refusal, say, signed, t } from "../../../table/base/index.ts";
import type { OddsSpec, RollChoice } from "../../../table/rolls/index.ts";
import { askRoll } from "../../../table/ui/index.ts";
import {
  type AttackDraft,
  buildAttack,
  changeLabel,
  choiceLabel,
  needsBracket,
  type Shot,
} from "../../checks/attack.ts";
import { attackOdds } from "../../checks/odds.ts";
import { optionsOf } from "../../data/choices.ts";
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
import { poolView } from "./pool.ts";

const WEAPON_ROWS: readonly EffortRowId[] = ["homing", "scope", "alien", "wear"];
const ATTACKER_ROWS = ["attackerProne", "limbCrippled", "strainThresholds"] as const;
const COUNTED_ROWS: Partial<Record<EffortRowId, { min: number; max: number; hint: string }>> = {
  strainThresholds: { min: 0, max: MOST_STRAIN_THRESHOLDS, hint: "STARDUST.Tip.strainThresholds" },
  silhouetteDifference: { min: -LIMITS.effort, max: LIMITS.effort, hint: "STARDUST.Tip.silhouetteDifference" },
};

function rowView(
  row: EffortRowId,
  draft: AttackDraft,
  shot: Shot,
): { name: string; label: string; options?: object; bounds?: object } & Record<string, unknown> {
  const isWeapons = WEAPON_ROWS.includes(row);
  const value: unknown = Reflect.get(isWeapons ? draft.weapon : shot.situation, row);
  const { change }: EffortRow = EFFORT_TABLE[row];
  const name = isWeapons ? `check.weapon.${row}` : `check.shots.${draft.shown}.situation.${row}`;
  const view = { name, value, label: t(`STARDUST.Row.${row}`) };
  const bounds = COUNTED_ROWS[row];
  if (typeof change === "number" && bounds)
    return { ...view, bounds, change: !!value && signed(change * Number(value)) };
  if (typeof change !== "object") return { ...view, change: changeLabel(change) };
  const entries = Object.entries(change).map(([choice, by]) => [
    choice,
    by === "critical"
      ? `${say(choiceLabel(row, choice))} (${changeLabel(by)})`
      : `${changeLabel(by)} ${say(choiceLabel(row, choice))}`,
  ]);
  return {
    ...view,
    options: optionsOf(
      { "": t("STARDUST.Dialog.NoEffect"), ...Object.fromEntries(entries) },
      typeof value === "string" ? value : "",
    ),
  };
}

/** Each bracket with what it does to this weapon's Effort. */
function bracketOptions({ weapon }: AttackDraft, { situation }: Shot): object {
  const plain = attackEffort({ weapon }).effort;
  const entries = BRACKETS.map((bracket) => {
    const change = attackEffort({ weapon, bracket }).effort - plain;
    return [bracket, `${t(`STARDUST.Bracket.${bracket}`)}${change === 0 ? "" : ` (${signed(change)})`}`];
  });
  return optionsOf(
    { ...(!situation.bracket && { "": t("STARDUST.Dialog.Choose") }), ...Object.fromEntries(entries) },
    situation.bracket ?? "",
  );
}

function attackView(
  attacker: CreatureModel,
  weapon: WeaponModel,
  draft: AttackDraft,
): { odds: OddsSpec } & Record<string, unknown> {
  const shot = draft.shots[draft.shown];
  if (!shot) throw new Refusal("POOL.Refusal.Gone");
  const built = buildAttack(attacker, weapon, draft, shot);
  const rows = EFFORT_ROWS.filter(
    (row) => row !== "bracket" && row !== "outOfRange" && rowApplies(row, draft.weapon),
  ).map((row) => rowView(row, draft, shot));
  return {
    ...poolView(attacker, draft, built),
    shot,
    tabs: draft.shots.map(({ subject }, index) => ({ index, name: subject?.name, shown: index === draft.shown })),
    hasSeveral: draft.shots.length > 1,
    brackets: bracketOptions(draft, shot),
    lists: rows.filter(({ options }) => options),
    counts: rows.filter(({ bounds }) => bounds),
    ticks: rows.filter(({ options, bounds }) => !options && !bounds),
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
    actions: { show: (check, { dataset }) => (check.shown = Number(dataset.index)) },
  });
}
