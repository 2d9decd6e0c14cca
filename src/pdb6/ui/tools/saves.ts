// The checks that the GM asks for after a fight or a scare.
import { t } from "../../../table/base/index.ts";
import { openRequest } from "../../../table/features/index.ts";
import { SAVE_DIFFICULTY, SAVE_LOSS, SAVES } from "../../rules/recovery.ts";
import { trackedMeters } from "../../rules/vitals.ts";
import { GAME_ID, houseRules } from "../../settings.ts";

const ICONS = { stamina: "fa-solid fa-person-running", sanity: "fa-solid fa-brain" };

interface SaveRequest {
  id: string;
  label: string;
  icon: string;
  run(actors: Actor[]): Promise<ChatMessage | null>;
}

/** One for each of Stamina and Sanity that the table tracks. A failure costs 1 of it. */
export function saveRequests(): SaveRequest[] {
  return trackedMeters(houseRules.read())
    .filter((pool) => pool !== "life")
    .map((pool) => {
      const label = t(`PDB6.Save.${pool}`);
      const check = {
        subject: SAVES[pool],
        dials: { needed: SAVE_DIFFICULTY },
        cost: { kind: pool, amount: SAVE_LOSS },
      };
      return {
        id: `${pool}Check`,
        label,
        icon: ICONS[pool],
        run: (actors) => openRequest({ game: GAME_ID, actors, reason: label, ...check }),
      };
    });
}
