import { t } from "../../../table/base/index.ts";
import type { Sheet, Tick } from "../../../table/ui/index.ts";
import { characterOf } from "../../data/character.ts";
import { enemyOf } from "../../data/enemy.ts";
import type { StoredPersonality } from "../../data/personality.ts";
import { personalityWarnings } from "../../rules/personality-choices.ts";
import { BONDS, CHARACTERISTIC_PAIRS, CONDUCTS, MOTIVATIONS } from "../../rules/personality.ts";

/** `json` is its id, as the action `setValue` takes it. */
type Facet = Tick & { json: string; isMain?: boolean };

export interface PersonalityView {
  motivations: Facet[];
  conducts: { scale: string; ends: Facet[] }[];
  bonds: Facet[];
  canSwapBonds: boolean;
  pairs: Facet[][];
  /** By what each is about. */
  warnings: Record<string, string>;
}

export function personalityView(personality: StoredPersonality): PersonalityView {
  const { motivation, bonds, characteristics } = personality;
  const warnings = personalityWarnings(personality);
  const option = (id: string, label: string, on: boolean): Facet => ({ id, label, on, json: JSON.stringify(id) });
  return {
    motivations: MOTIVATIONS.map((id) => option(id, t(`PDB6.Motivation.${id}`), id === motivation)),
    conducts: (Object.keys(CONDUCTS) as (keyof typeof CONDUCTS)[]).map((scale) => ({
      scale,
      ends: CONDUCTS[scale].map((id) => option(id, t(`PDB6.Conduct.${id}`), id === personality[scale])),
    })),
    bonds: BONDS.map((id) => ({
      ...option(id, t(`PDB6.Bond.${id}`), bonds.includes(id)),
      isMain: id === bonds[0] && bonds.length > 1,
    })),
    canSwapBonds: bonds.length > 1,
    pairs: CHARACTERISTIC_PAIRS.map((pair) =>
      pair.map((id) => option(id, t(`PDB6.Characteristic.${id}`), characteristics.includes(id))),
    ),
    warnings: Object.fromEntries(warnings.map((id) => [id, t(`PDB6.PersonalityWarning.${id}`)])),
  };
}

/** Undefined for an enemy that has been given none. */
export function storedPersonality(actor: Actor): StoredPersonality | undefined {
  const enemy = enemyOf(actor);
  return enemy?.hasPersonality ? enemy.personality : characterOf(actor)?.personality;
}

export function personalityOf({ document, isEditable, isEditing }: Sheet<Actor>): PersonalityView | false {
  const stored = storedPersonality(document);
  if (!stored) return false;
  const view = personalityView(stored);
  if (isEditing) return view;
  // In play there is nothing to choose from.
  const hint = isEditable ? t("PDB6.Personality.ChooseInEdit") : "";
  const unchosen = Object.keys(view.warnings).filter((id) => id !== "opposites");
  return { ...view, warnings: { ...view.warnings, ...Object.fromEntries(unchosen.map((id) => [id, hint])) } };
}
