import { MAX_AMOUNT, partyOf, phrase, Refusal, t } from "../../../table/base/index.ts";
import { NIGHT_HOURS } from "../../../table/engine/index.ts";
import { askToRest } from "../../../table/features/index.ts";
import { inHours, type RestWords, type SelectOption, spanOf } from "../../../table/ui/index.ts";
import { creatureOf } from "../../data/creature.ts";
import { meterLabel } from "../../data/labels.ts";
import { GAME_ID, houseRules } from "../../settings.ts";
import { restOrder } from "./downtime.ts";

interface Resting {
  on: boolean;
  life: number;
  sanity: number;
}

interface RestCells {
  meters: (SelectOption & { lost: number })[];
  max: number;
}

/** The pools for which this user says how much returns. */
function metersOffered(): ("life" | "sanity")[] {
  if (!game.user.isGM) return [];
  return houseRules.read().trackSanity ? ["life", "sanity"] : ["life"];
}

function cells(actor: Actor | null): RestCells {
  const meters = metersOffered().map((id) => {
    const { value = 0, max = 0 } = creatureOf(actor)?.[id] ?? {};
    return { id, label: meterLabel(id), lost: max - value };
  });
  return { meters, max: MAX_AMOUNT };
}

function words(): RestWords {
  const regained = metersOffered().map((id) => `+ ${meterLabel(id)}`);
  return {
    columns: [t("PDB6.Rest.Who"), ...regained, t("PDB6.Rest.Result")].map((label) => ({ label })),
    hint: t("PDB6.Rest.Hint"),
  };
}

/** Rest restores Stamina and uses. The GM also moves the clock, and enters any Life and Sanity regained. */
export function askRest(chosen: readonly Actor[]): Promise<unknown> {
  const { isGM } = game.user;
  const resting = chosen.filter((actor) => creatureOf(actor));
  // The clock moves for the rest of the party too, so the GM sees who is left out.
  const actors = [...new Set([...resting, ...(isGM ? partyOf(GAME_ID) : [])])];
  return askToRest<Resting, RestCells>({
    game: GAME_ID,
    id: "pdb6-rest",
    title: t("PDB6.Rest.Title"),
    icon: "fa-solid fa-bed",
    theme: GAME_ID,
    width: isGM ? 620 : 400,
    actors,
    state: {
      ...inHours(isGM && resting.length > 1 ? NIGHT_HOURS : 0),
      rows: actors.map((actor) => ({ on: resting.includes(actor), life: 0, sanity: 0 })),
    },
    redrawOn: ["updateActor"],
    words,
    rowTemplate: "pdb6/tools/rest-row",
    cells,
    order: ({ on, life, sanity }, span) => (on ? restOrder({ life, sanity }, span) : null),
    // Any rest counts as a night's, as it does for powers.
    stay: (_resting, { days }) => ({ nights: days || 1, hospital: false }),
    receiptTitle(plan) {
      const { unit, hours, rows } = plan;
      if (!rows.some(({ on }) => on)) throw new Refusal("PDB6.Refusal.NobodyChosen");
      if (unit !== "hours") return phrase("PDB6.Rest.Span", { span: spanOf(plan).words });
      return hours > 0 ? phrase("PDB6.Rest.Hours", { hours }) : phrase("PDB6.Rest.Title");
    },
  });
}
