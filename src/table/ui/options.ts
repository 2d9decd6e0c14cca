// What a user picks from. Labels are translated, and drawn as text, since many are names that users typed.

/** For the `table/select` partial, which marks the option whose id is its `selected`. */
export interface SelectOption {
  id: string | number;
  label: string;
}

export interface OptionGroup {
  label: string;
  options: SelectOption[];
}

/** An option drawn as a tick box, a radio button or a button that stays pressed. */
export interface Tick extends SelectOption {
  on: boolean;
}

export const optionsOf = <Id extends SelectOption["id"]>(
  ids: readonly Id[],
  labelOf: (id: Id) => string,
): SelectOption[] => ids.map((id) => ({ id, label: labelOf(id) }));

export const namedOptions = (all: readonly { id: string; name: string }[]): SelectOption[] =>
  all.map(({ id, name }) => ({ id, label: name }));

export const documentOptions = (all: readonly { uuid: string; name: string }[]): SelectOption[] =>
  all.map(({ uuid, name }) => ({ id: uuid, label: name }));

export const ticksOf = (options: readonly SelectOption[], chosen: readonly unknown[]): Tick[] =>
  options.map((option) => ({ ...option, on: chosen.includes(option.id) }));
