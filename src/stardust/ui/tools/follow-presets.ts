import type { ItemModel } from "../../../table/engine/index.ts";
import { presetCalled } from "../../data/preset-called.ts";

/**
 * A window's `changed`: while the name is a preset's, the preset fills in whatever the user has not chosen. Typing on
 * past it, as from "Burn" to "Burnout", puts back what was there before. `chosen` were chosen in opening the window.
 */
export function followPresets<M extends ItemModel, S extends { name: string }>(
  all: readonly M[],
  contentsOf: (preset: M) => Partial<S>,
  chosen: readonly (keyof S)[] = [],
): (state: S, control: string) => void {
  const kept = new Set<unknown>(["name", ...chosen]);
  const unchosen = (fields: Partial<S>): object =>
    Object.fromEntries(Object.entries(fields).filter(([field]) => !kept.has(field)));
  let before: S | null = null;
  return (state, control) => {
    kept.add(control.split(".")[0]);
    if (control !== "name") return;
    if (before) Object.assign(state, unchosen(before));
    const preset = presetCalled(all, state.name);
    before = preset ? structuredClone(state) : null;
    if (preset) Object.assign(state, unchosen(contentsOf(preset)));
  };
}
