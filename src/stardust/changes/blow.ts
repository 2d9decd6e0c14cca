import { integer, oneOf, optional, type Phrase, phrase, shape, signed } from "../../table/base/index.ts";
import { type ChangeContext, defineChange, type Order } from "../../table/engine/index.ts";
import type { CreatureData } from "../data/creature-data.ts";
import { creatureFor } from "../data/creature.ts";
import { ATTACK_KINDS, type AttackKind, throughArmour } from "../rules/armour.ts";
import { type Condition, CONDITIONS } from "../rules/conditions.ts";
import { METERS } from "../rules/meters.ts";
import { type Bearer, landBlow } from "../rules/sequence.ts";
import type { Blow } from "../rules/suffer.ts";
import { findHarms, type Found } from "./harm-effects.ts";
import { type DealtHarm, dealtHarm, ticked } from "./inputs.ts";
import { putStatus, setCondition, type StatusInput } from "./statuses.ts";
import { type Strike, strike } from "./strike.ts";

interface BlowInput {
  harm: DealtHarm | null;
  stress: number;
  strain: number;
  /** The harm's effects are a copy from the library, even if there are none. */
  isCopy: boolean;
  /** It is a weapon's, so armour counts, and the name of its harm was looked up when the card was made. */
  hit: AttackKind | null;
  status: StatusInput | null;
  condition: Condition | null;
  /** A condition that it takes away. */
  ends: Condition | null;
}

const hasOwnEffects = ({ harm, isCopy }: BlowInput): boolean => isCopy || !!harm?.modifiers.length;

function armourLines(aimed: Strike, dealt: Strike): Phrase[] {
  const lines: Phrase[] = [];
  if (aimed.harm && dealt.harm?.tier !== aimed.harm.tier) {
    const to = phrase(dealt.harm ? `STARDUST.Tier.${dealt.harm.tier}` : "STARDUST.Receipt.NoHarm");
    lines.push(phrase("STARDUST.Receipt.ArmourHarm", { from: phrase(`STARDUST.Tier.${aimed.harm.tier}`), to }));
  }
  const change = (dealt.strain ?? 0) - (aimed.strain ?? 0);
  if (change !== 0) lines.push(phrase("STARDUST.Receipt.Armour", { change: signed(change) }));
  return lines;
}

function mutate(data: CreatureData, input: BlowInput, context: ChangeContext): Phrase[] {
  const { harm, stress, strain, hit, status, condition, ends } = input;
  const written = harm ? { removal: harm.removal, ...(hasOwnEffects(input) && { modifiers: harm.modifiers }) } : {};
  const aimed: Strike = { harm, stress, strain, written, found: context.found };
  const dealt = hit ? throughArmour(aimed, creatureFor(context.actor).modifiers(), hit) : aimed;
  const bearer: Bearer<Strike, StatusInput, Phrase> = {
    strike: (landing) => strike(data, landing, context),
    giveStatus: (given) => putStatus.mutate(data, given, context),
    setCondition: (id, active) => setCondition.mutate(data, { id, active }, context),
  };
  return [...armourLines(aimed, dealt), ...landBlow(bearer, { dealt, status, ends, condition })];
}

/** A harm, Stress and Strain, with all that follows from them. Negative amounts heal. */
export const blow = defineChange<CreatureData, BlowInput>({
  id: "stardust.blow",
  parse: shape({
    harm: optional(dealtHarm, null),
    stress: optional(integer(), 0),
    strain: optional(integer(), 0),
    isCopy: ticked,
    hit: optional(oneOf(ATTACK_KINDS), null),
    status: optional(putStatus.parse, null),
    condition: optional(oneOf(CONDITIONS), null),
    ends: optional(oneOf(CONDITIONS), null),
  }),
  mutate,
});

/** As `blow.order`, with whatever is left out at its default. */
export const blowOrder = (input: Blow & Partial<Omit<BlowInput, keyof Blow>>): Order => ({ change: blow.id, input });

/** What a blow may need of the library. `typed` is the name given to it as it is applied. */
export function findForBlow(order: Order, typed: string, isDrained: boolean): Found {
  const input = blow.parse(order.input);
  const { harm, stress, strain, hit } = input;
  // Stress over its cap becomes Strain.
  const meters = METERS.filter((meter) => stress > 0 || (meter === "strain" && (strain > 0 || isDrained)));
  return findHarms(meters, harm?.kind, typed || (hit || hasOwnEffects(input) ? "" : harm?.name));
}
