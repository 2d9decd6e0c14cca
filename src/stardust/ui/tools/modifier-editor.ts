// The one editor for modifiers, on item sheets and in the harm and status windows.
import { recordOf, t } from "../../../table/base/index.ts";
import type { Panel } from "../../../table/ui/index.ts";
import { choices, optionsOf } from "../../data/choices.ts";
import type { ModifierEntry } from "../../data/fields.ts";
import { affectsLabel } from "../../data/labels.ts";
import { LIMITS } from "../../rules/limits.ts";
import { isCap, MODIFIABLE, type Modifier, SCOPES } from "../../rules/modifiers.ts";
import { worldGroups } from "../../settings.ts";

function subjectOptions({ scope, subject }: Modifier): object | null {
  const groups = Object.fromEntries(worldGroups().map(({ id, name }) => [id, name]));
  const lists: Partial<Record<Modifier["scope"], Record<string, string>>> = {
    stat: choices().stats,
    tag: choices().tags,
    group: groups,
  };
  const all = lists[scope];
  return all
    ? optionsOf({ ...(!Object.hasOwn(all, subject) && { "": t("STARDUST.Dialog.Choose") }), ...all }, subject)
    : null;
}

/** `path` is the name that the list is saved under. A weapon's modifiers reach only its attacks, and so no cap. */
export function modifierEditor(
  path: string,
  modifiers: readonly ModifierEntry[],
  { skills = [], caps = true }: { skills?: readonly string[]; caps?: boolean } = {},
): object {
  const rows = modifiers.map((modifier) => ({
    ...modifier,
    name: `${path}.#${modifier.id}`,
    affectsOptions: optionsOf(
      recordOf(
        MODIFIABLE.filter((affects) => caps || !isCap(affects)),
        affectsLabel,
      ),
      modifier.affects,
    ),
    scopeOptions:
      !isCap(modifier.affects) &&
      optionsOf(
        recordOf(SCOPES, (scope) => t(`STARDUST.Scope.${scope}`)),
        modifier.scope,
      ),
    subjectOptions: subjectOptions(modifier),
    isSkill: modifier.scope === "skill",
    isTyped: modifier.scope === "skill" || modifier.scope === "situational",
  }));
  return { path, rows, skills, max: LIMITS.amount };
}

type Editing = Panel<{ modifiers: ModifierEntry[] }>;

/** The editor's buttons, for a window whose state holds `modifiers`. */
export const EDITOR_ACTIONS = {
  addEntry({ state }: Editing): void {
    state.modifiers.push({ id: foundry.utils.randomID(), affects: "pool", value: -1, scope: "always", subject: "" });
  },
  removeEntry({ state }: Editing, { dataset }: HTMLElement): void {
    state.modifiers = state.modifiers.filter(({ id }) => id !== dataset.id);
  },
};
