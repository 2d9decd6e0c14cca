// The part of an attack that depends on its target, kept on the card so that the GM can choose another.
import { choice, type Field, groupOrNull, json, list, text, whole } from "../../foundry/fields.ts";
import { type Phrase, phrase, say } from "../../table/base/index.ts";
import type { CreatureModel } from "../data/creature.ts";
import { type Attack, attackEffort, type EffortFactor, type TargetSituation } from "../rules/attack.ts";
import { type Mark, targetSituation } from "../rules/conditions.ts";
import { type Bracket, BRACKETS, isBeyond } from "../rules/range.ts";

/** What the tokens and characters tell, which fills in the target's rows. */
export interface Sight {
  /** The attacker's. */
  silhouette: number;
  mark: Mark | null;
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
    mark: groupOrNull<Mark>({ conditions: list(text()), silhouette: whole() }),
    bracket: choice(["", ...BRACKETS], ""),
    byHand: json(),
  });

export const filledIn = ({ mark, silhouette, bracket }: Sight): TargetSituation =>
  targetSituation(mark, silhouette, bracket || null);

export const markOf = (target: CreatureModel): Mark => {
  const { conditions, silhouette } = target.combatant();
  return { conditions: [...conditions], silhouette };
};

const attackOf = (aim: Aim): Attack => ({ ...aim.own, ...filledIn(aim), ...aim.byHand });

export function choiceLabel(row: EffortFactor["row"], entry: string): Phrase {
  if (row === "bracket") return phrase(`STARDUST.Bracket.${entry}`);
  return phrase(row === "alien" || row === "wear" ? `STARDUST.WeaponState.${entry}` : `STARDUST.Choice.${entry}`);
}

const factorLabel = ({ row, choice: entry }: EffortFactor): Phrase =>
  entry ? choiceLabel(row, entry) : phrase(`STARDUST.Row.${row}`);

/** What the Effort table makes of an aim. */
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
  return {
    effort,
    sources: factors.flatMap((factor) =>
      factor.change === "critical" ? [] : { label: say(factorLabel(factor)), part: "effort", value: factor.change },
    ),
    automatic: factors.filter(({ change }) => change === "critical").map(factorLabel),
    outOfReach: !ranged && !!effective && !!bracket && isBeyond(effective, bracket),
  };
}
