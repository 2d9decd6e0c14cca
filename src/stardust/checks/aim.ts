// The part of an attack that depends on its target, kept on the card so that the GM can choose another.
import { choice, type Field, groupOrNull, json, list, text, whole } from "../../foundry/fields.ts";
import { type Phrase, phrase, recordOf, say, t } from "../../table/base/index.ts";
import type { CreatureModel } from "../data/creature.ts";
import { armourAgainst, ATTACK_KINDS, type AttackKind } from "../rules/armour.ts";
import { type Attack, attackEffort, type EffortFactor, type TargetSituation } from "../rules/attack.ts";
import { type Mark, targetSituation } from "../rules/conditions.ts";
import { weaponGroup } from "../rules/hit.ts";
import { type Bracket, BRACKETS, isBeyond } from "../rules/range.ts";

/** The target, with what its armour adds to the Effort of each kind of attack. */
export type ArmouredMark = Mark & Record<AttackKind, number>;

/** What the tokens and characters tell, which fills in the target's rows. */
export interface Sight {
  /** The attacker's. */
  silhouette: number;
  mark: ArmouredMark | null;
  /** Blank when the scene's unit is unknown. */
  bracket: Bracket | "";
}

export interface Aim extends Sight {
  /** The weapon, and the rows that belong to the attacker or the scene. */
  own: Attack;
  /** The target's rows that were changed in the dialog. They hold for whoever is chosen later. */
  byHand: Partial<TargetSituation>;
}

export const aimField = (): Field<Aim | null> =>
  groupOrNull<Aim>({
    own: json(),
    silhouette: whole(),
    mark: groupOrNull<ArmouredMark>({ conditions: list(text()), silhouette: whole(), ranged: whole(), melee: whole() }),
    bracket: choice(["", ...BRACKETS], ""),
    byHand: json(),
  });

export const filledIn = ({ mark, silhouette, bracket }: Sight): TargetSituation =>
  targetSituation(mark, silhouette, bracket || null);

export const markOf = (target: CreatureModel): ArmouredMark => {
  const { conditions, silhouette } = target.combatant();
  const armour = recordOf(ATTACK_KINDS, (kind) => armourAgainst(target.modifiers(), "effortAgainst", kind));
  return { conditions: [...conditions], silhouette, ...armour };
};

/** It names no item, since players may not know what an enemy carries. */
function armourSources({ mark, own }: Aim): AimResult["sources"] {
  const value = mark?.[weaponGroup(!!own.weapon?.ranged)];
  return value ? [{ label: t("STARDUST.Source.Armour"), part: "effort", value }] : [];
}

const attackOf = (aim: Aim): Attack => ({ ...aim.own, ...filledIn(aim), ...aim.byHand });

export function choiceLabel(row: EffortFactor["row"], entry: string): Phrase {
  return phrase(row === "alien" || row === "wear" ? `STARDUST.WeaponState.${entry}` : `STARDUST.Choice.${entry}`);
}

function factorLabel({ row, choice: entry, change }: EffortFactor): Phrase {
  if (row === "silhouetteDifference" && Number(change) > 0) return phrase("STARDUST.Choice.smaller");
  return entry ? choiceLabel(row, entry) : phrase(`STARDUST.Row.${row}`);
}

/** What the Effort table and the target's armour make of an aim. */
interface AimResult {
  effort: number;
  sources: { label: string; part: "effort"; value: number }[];
  automatic: Phrase[];
  outOfReach: boolean;
}

export function resultOfAim(aim: Aim): AimResult {
  const attack = attackOf(aim);
  const { effort, factors } = attackEffort(attack);
  const { weapon: { ranged, effective } = {}, bracket } = attack;
  const armour = armourSources(aim);
  const rows = factors.flatMap((factor): AimResult["sources"] =>
    factor.change === "critical" ? [] : [{ label: say(factorLabel(factor)), part: "effort", value: factor.change }],
  );
  return {
    effort: effort + (armour[0]?.value ?? 0),
    sources: [...rows, ...armour],
    automatic: factors.filter(({ change }) => change === "critical").map(factorLabel),
    outOfReach: !ranged && !!effective && !!bracket && isBeyond(effective, bracket),
  };
}
