import { libraryItem } from "../../../table/engine/index.ts";

/**
 * A window's `changed`: while the name is a preset's, the preset fills in whatever the user has not chosen. Typing on
 * past it, as from "Burn" to "Burnout", puts back what was there before. `chosen` were chosen in opening the window.
 */
export function followPresets<S extends { name: string }>(
  type: string,
  contentsOf: (name: string) => Partial<S> | null,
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
    const preset = libraryItem(type, state.name);
    before = preset ? structuredClone(state) : null;
    if (preset) Object.assign(state, unchosen(contentsOf(preset.name) ?? {}));
  };
}
