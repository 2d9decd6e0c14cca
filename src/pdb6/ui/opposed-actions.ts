// The buttons of an opposed check's card. They are in this layer since Answer opens the roll dialog.
import { wantsDialog } from "../../table/base/index.ts";
import { type CardAction, editCard } from "../../table/cards/index.ts";
import { type Control, readControl } from "../../table/ui/index.ts";
import type { OpposedData } from "../cards/opposed/reading.ts";
import { answerChallenge } from "./roll.ts";

export const opposedActions: Record<string, CardAction<OpposedData>> = {
  answer: (card, _button, event) => answerChallenge(card, wantsDialog(event as MouseEvent)),
  correction: ({ message }, control) =>
    editCard(message, "correction", { side: control.dataset.side, amount: readControl(control as Control) }),
  reveal: ({ message }) => editCard(message, "reveal", null),
  reopen: ({ message }) => editCard(message, "reopen", null),
  stakes: ({ message }, control) => editCard(message, "stakes", (control as HTMLSelectElement).value),
};
