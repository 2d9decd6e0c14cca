// The part of an attack that depends on its target, kept on the card so that the GM can choose another.
import { type Field, groupOrNull, json, whole } from "../../foundry/fields.ts";
import { type Phrase, phrase, say } from "../../table/base/index.ts";
import { type Attack, attackEffort, type EffortFactor, type TargetSituation } from "../rules/attack.ts";
import { isBeyond } from "../rules/range.ts";

export interface Aim {
  /** The weapon, and the rows that belong to the attacker or the scene. */
  own: Attack;
  /** The attacker's. */
  silhouette: number;
  /** The rows that the target's token and character filled in. */
  filledIn: Partial<TargetSituation>;
  /** The target's rows that were changed in the dialog. They hold for whoever is chosen later. */
  byHand: Partial<TargetSituation>;
}

export const aimField = (): Field<Aim | null> =>
  groupOrNull<Aim>({ own: json(), silhouette: whole(), filledIn: json(), byHand: json() });

const attackOf = ({ own, filledIn, byHand }: Aim): Attack => ({ ...own, ...filledIn, ...byHand });

export function choiceLabel(row: EffortFactor["row"], choice: string): Phrase {
  if (row === "bracket") return phrase(`STARDUST.Bracket.${choice}`);
  return phrase(row === "alien" || row === "wear" ? `STARDUST.WeaponState.${choice}` : `STARDUST.Choice.${choice}`);
}

const factorLabel = ({ row, choice }: EffortFactor): Phrase =>
  choice ? choiceLabel(row, choice) : phrase(`STARDUST.Row.${row}`);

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
