// The context of the `table/dice` partial.
import { t } from "../base/index.ts";

export interface DieSpec {
  /** 0 for a die that is not thrown, or not yet. */
  face: number;
  state: "success" | "failure" | "dropped" | "pending";
  /** One of a pair that scores extra. */
  paired?: boolean;
  /** Faces that it showed before a reroll, oldest first. */
  earlier?: readonly number[];
  /** Makes it a button: the card action to run, with the die's `data-index`, and its translated hint. */
  action?: { name: string; index: number; hint: string } | undefined;
}

function describe({ face, state, paired, earlier, action }: DieSpec): string {
  let words = t(`POOL.Die.${state}`, { face: face || "" }).trim();
  if (paired) words += `. ${t("POOL.Die.Paired")}`;
  if (earlier?.length) words += `. ${t("POOL.Die.Earlier", { faces: earlier.join(", ") })}`;
  return action ? `${words}. ${action.hint}` : words;
}

export interface DieView extends DieSpec {
  /** For screen readers and the tooltip. */
  label: string;
}

export const diceView = (dice: readonly DieSpec[]): DieView[] => dice.map((die) => ({ ...die, label: describe(die) }));
