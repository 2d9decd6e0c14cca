import { candidates, Refusal } from "../../../table/base/index.ts";
import type { Card } from "../../../table/cards/index.ts";
import { documentOptions, openPanel, type SelectOption } from "../../../table/ui/index.ts";
import type { CheckData } from "../../checks/check.ts";
import { GAME_ID } from "../../settings.ts";
import { aimLabel } from "./view.ts";

interface SubjectView {
  label: string;
  subjects: SelectOption[];
}

/** Asks whom a card is for, starting from the targeted token. Resolves to a UUID. */
export function chooseSubject({ actor, data }: Card<CheckData>): Promise<string | null> {
  const title = aimLabel(data);
  // The targeted come first in this list.
  const subjects = candidates(GAME_ID);
  const others = subjects.filter((one) => one.uuid !== data.subject?.uuid);
  const uuid = (others.find((one) => one.uuid !== actor) ?? others[0])?.uuid;
  if (!uuid) throw new Refusal("STARDUST.Refusal.NobodyElse");
  return openPanel({
    id: "stardust-subject",
    title,
    theme: GAME_ID,
    width: 340,
    template: "stardust/tools/choose-subject",
    state: { uuid },
    context: (): SubjectView => ({ label: title, subjects: documentOptions(subjects) }),
    submit: { label: title, icon: "fa-solid fa-crosshairs", run: (state) => state.uuid },
  });
}
