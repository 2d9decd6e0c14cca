import { phrase, t } from "../../../table/base/index.ts";
import { applyChanges } from "../../../table/cards/index.ts";
import { libraryNames, loadRuleEntries } from "../../../table/engine/index.ts";
import { openPanel } from "../../../table/ui/index.ts";
import { putStatus, statusFromPreset, type StatusInput } from "../../changes/statuses.ts";
import type { StatusEntry } from "../../data/creature-data.ts";
import { statusCalled } from "../../data/library.ts";
import { timeLeft } from "../../rules/duration.ts";
import { LIMITS } from "../../rules/limits.ts";
import { GAME_ID } from "../../settings.ts";
import { type Choices, choices } from "../choices.ts";
import { followPresets } from "./follow-presets.ts";
import { EDITOR_ACTIONS, type ModifierEditor, modifierEditor } from "./modifier-editor.ts";

interface StatusView {
  choices: Choices;
  limits: typeof LIMITS;
  presets: string[];
  editor: ModifierEditor;
}

export function giveStatus(actors: readonly Actor[], status: StatusInput): Promise<unknown> {
  const order = putStatus.order({ ...status, name: status.name.trim() });
  return applyChanges(
    actors.map((actor) => ({ actor, order })),
    { title: status.id ? null : phrase("STARDUST.Field.status") },
  );
}

/** Adds a status, or edits `existing`. */
export async function askStatus(actors: readonly Actor[], existing?: StatusEntry): Promise<unknown> {
  await loadRuleEntries();
  const presets = existing ? [] : libraryNames("stardustStatus");
  const contentsOf = (name: string): Partial<StatusInput> | null => {
    const preset = existing ? null : statusCalled(name);
    return preset && statusFromPreset(preset);
  };
  const state: StatusInput = existing
    ? {
        id: existing.id,
        name: existing.name,
        modifiers: structuredClone(existing.modifiers),
        ...timeLeft(existing, game.time.worldTime),
      }
    : { id: "", name: "", modifiers: [], value: 1, unit: "hours" };
  const { value, unit } = state;
  return openPanel<StatusInput, unknown, StatusView>({
    id: "stardust-status",
    title: existing?.name ?? t("STARDUST.Sheet.AddStatus"),
    theme: GAME_ID,
    width: 500,
    template: "stardust/tools/status-window",
    state,
    context: ({ modifiers }) => ({
      choices: choices(),
      limits: LIMITS,
      presets,
      editor: modifierEditor("modifiers", modifiers),
    }),
    changed: followPresets<StatusInput>("stardustStatus", contentsOf),
    actions: EDITOR_ACTIONS,
    submit: {
      label: t(existing ? "STARDUST.Sheet.Save" : "STARDUST.Sheet.AddStatus"),
      icon: "fa-solid fa-check",
      run: (status) => giveStatus(actors, { ...status, keepsTimer: status.value === value && status.unit === unit }),
    },
  });
}
