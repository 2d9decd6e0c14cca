import { nameOf, phrase, say, t } from "../../../table/base/index.ts";
import { applyChange, applyChanges } from "../../../table/cards/index.ts";
import {
  isSame,
  libraryItem,
  libraryNames,
  loadRuleEntries,
  type Order,
  previewOrder,
} from "../../../table/engine/index.ts";
import { openPanel } from "../../../table/ui/index.ts";
import { blowOrder } from "../../changes/blow.ts";
import { findHarms, isDefaultHarmName } from "../../changes/harm-effects.ts";
import { editHarm, entryOf, harmFromPreset, removeHarm } from "../../changes/harms.ts";
import type { DealtHarm } from "../../changes/inputs.ts";
import type { HarmEntry } from "../../data/creature-data.ts";
import { creatureOf } from "../../data/creature.ts";
import { harmCalled } from "../../data/library.ts";
import { effectsOnLanding } from "../../rules/consequences.ts";
import type { Tier } from "../../rules/harms.ts";
import { GAME_ID, houseRules } from "../../settings.ts";
import { type Choices, choices } from "../choices.ts";
import { followPresets } from "./follow-presets.ts";
import { EDITOR_ACTIONS, type ModifierEditor, modifierEditor } from "./modifier-editor.ts";

interface HarmPreview {
  name: string;
  lines: string[];
}

interface HarmView {
  choices: Choices;
  editor: ModifierEditor;
}

interface NewHarmView extends HarmView {
  isNew: true;
  presets: string[];
  previews: HarmPreview[];
  /** How many more actors get it than are previewed. */
  others: number;
}

const PREVIEWED_ACTORS = 4;

const WINDOW = {
  id: "stardust-harm",
  theme: GAME_ID,
  width: 500,
  template: "stardust/tools/harm-window",
};

function dealHarm(actors: readonly Actor[], order: Order): Promise<unknown> {
  return applyChanges(
    actors.map((actor) => ({ actor, order })),
    { title: phrase("STARDUST.Field.harm") },
  );
}

export const clearHarm = (actor: Actor, id: string): Promise<unknown> =>
  applyChange(actor, removeHarm.order({ id }), phrase("STARDUST.Field.harm"));

/** What a harm of this name, tier and kind would bring if it arrived now. */
function usualModifiers(harm: HarmEntry): HarmEntry["modifiers"] {
  const entry = harmCalled(harm.name)?.toObject();
  const isDefault = !entry || isDefaultHarmName(harm.name, harm.kind);
  const [own, found] = [isDefault ? {} : entry, findHarms([], harm.kind)];
  return effectsOnLanding(harm, entry?.tier ?? harm.tier, own, found, houseRules.read()).modifiers;
}

/** Modifiers that nobody has edited follow the harm's tier and kind. Null for those that were edited. */
export const followingModifiers = (before: HarmEntry, after: HarmEntry): HarmEntry["modifiers"] | null =>
  isSame(after.modifiers, usualModifiers(before)) ? usualModifiers({ ...after, name: before.name }) : null;

/** A move between tracks leaves a receipt; a new wording does not. */
export function rewriteHarm(actor: Actor, before: HarmEntry, after: HarmEntry): Promise<unknown> {
  const modifiers = followingModifiers(before, after) ?? after.modifiers;
  const order = editHarm.order({ id: before.id, harm: { ...after, modifiers, lethal: false }, treated: after.treated });
  return applyChange(actor, order, after.tier === before.tier ? undefined : phrase("STARDUST.Field.harm"));
}

/** Typing the name of a preset fills in the rest, but for the `tier` of a slot that was clicked. */
export async function askNewHarm(actors: readonly Actor[], tier?: Tier): Promise<unknown> {
  await loadRuleEntries();
  const presets = libraryNames("stardustHarm");
  // Once a preset has filled the window in, what stands there is meant, even with its modifiers taken off.
  const orderFor = (harm: DealtHarm): Order =>
    blowOrder({ harm: { ...harm, name: harm.name.trim() }, isCopy: !!libraryItem("stardustHarm", harm.name) });
  // The GM's own of that name comes first, even if this user cannot see it.
  const contentsOf = (name: string): DealtHarm | null => {
    const preset = harmCalled(name);
    return preset && harmFromPreset(preset);
  };
  const preview = (harm: DealtHarm, actor: Actor): HarmPreview => ({
    name: nameOf(actor),
    lines: previewOrder(actor, orderFor(harm)).map(say),
  });
  return openPanel<DealtHarm, unknown, NewHarmView>({
    ...WINDOW,
    title: t("STARDUST.Sheet.AddHarm"),
    state: { name: "", tier: tier ?? "minor", kind: "physical", lethal: false, removal: "", modifiers: [] },
    context: (state) => ({
      choices: choices(),
      isNew: true,
      presets,
      editor: modifierEditor("modifiers", state.modifiers),
      previews: actors.slice(0, PREVIEWED_ACTORS).map((actor) => preview(state, actor)),
      others: Math.max(0, actors.length - PREVIEWED_ACTORS),
    }),
    changed: followPresets<DealtHarm>("stardustHarm", contentsOf, tier ? ["tier"] : []),
    actions: EDITOR_ACTIONS,
    submit: {
      label: t("STARDUST.Sheet.AddHarm"),
      icon: "fa-solid fa-plus",
      run: (state) => dealHarm(actors, orderFor(state)),
    },
  });
}

export function askHarmEdit(actor: Actor, harm: HarmEntry): Promise<unknown> {
  return openPanel<HarmEntry, unknown, HarmView & { isInjury: boolean }>({
    ...WINDOW,
    title: `${nameOf(actor)}: ${harm.name}`,
    state: structuredClone(harm),
    context: (state) => ({
      choices: choices(),
      isInjury: state.kind === "physical",
      editor: modifierEditor("modifiers", state.modifiers),
    }),
    actions: EDITOR_ACTIONS,
    submit: {
      label: t("STARDUST.Sheet.Save"),
      icon: "fa-solid fa-check",
      run(state) {
        // The harm may have been treated or moved while this was open.
        const now = entryOf(creatureOf(actor)?.toObject().harms ?? [], harm.id);
        const edited = Object.entries(state).filter(([field, value]) => !isSame(Reflect.get(harm, field), value));
        return rewriteHarm(actor, now, { ...now, ...Object.fromEntries(edited) });
      },
    },
  });
}
