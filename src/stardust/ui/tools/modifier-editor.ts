// The one editor for modifiers, on item sheets and in the harm and status windows.
import { t } from "../../../table/base/index.ts";
import { namedOptions, optionsOf, type Panel, type SelectOption } from "../../../table/ui/index.ts";
import type { ModifierEntry } from "../../data/fields.ts";
import { affectsLabel } from "../../data/labels.ts";
import { LIMITS } from "../../rules/limits.ts";
import { isCap, MODIFIABLE, type Modifier, SCOPES } from "../../rules/modifiers.ts";
import { worldGroups } from "../../settings.ts";
import { blankOption, choices } from "../choices.ts";

interface ModifierRow extends ModifierEntry {
  /** What the names of its controls begin with. */
  name: string;
  affectsOptions: SelectOption[];
  scopeOptions: SelectOption[] | false;
  /** Null when the subject is typed, or there is none. */
  subjectOptions: SelectOption[] | null;
  /** Its scope needs a subject, and it has none. */
  isIdle: boolean;
}

export interface ModifierEditor {
  path: string;
  rows: ModifierRow[];
  skills: readonly string[];
  max: number;
}

function subjectOptions({ scope, subject }: Modifier): SelectOption[] | null {
  const { stats, tags } = choices();
  const lists: Partial<Record<Modifier["scope"], SelectOption[]>> = {
    stat: stats,
    tag: tags,
    group: namedOptions(worldGroups()),
  };
  const all = lists[scope];
  if (!all) return null;
  return all.some(({ id }) => id === subject) ? all : [blankOption("STARDUST.Dialog.Choose"), ...all];
}

function isIdle(modifier: Modifier): boolean {
  if (isCap(modifier.affects)) return false;
  if (modifier.scope === "skill") return modifier.subject.trim() === "";
  return subjectOptions(modifier)?.[0]?.id === "";
}

/** `path` is the name that the list is saved under. A weapon's modifiers reach only its attacks, and so no cap. */
export function modifierEditor(
  path: string,
  modifiers: readonly ModifierEntry[],
  { skills = [], caps = true }: { skills?: readonly string[]; caps?: boolean } = {},
): ModifierEditor {
  const affectable = MODIFIABLE.filter((affects) => caps || !isCap(affects));
  const rows = modifiers.map((modifier) => ({
    ...modifier,
    name: `${path}.#${modifier.id}`,
    affectsOptions: optionsOf(affectable, affectsLabel),
    scopeOptions: !isCap(modifier.affects) && optionsOf(SCOPES, (scope) => t(`STARDUST.Scope.${scope}`)),
    subjectOptions: subjectOptions(modifier),
    isIdle: isIdle(modifier),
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
