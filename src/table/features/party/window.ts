import { openSheet } from "../../../foundry/apps.ts";
import { actorFrom } from "../../../foundry/documents.ts";
import { clamp } from "../../../math/numbers.ts";
import { type GameInfo, playedGames, t } from "../../base/index.ts";
import { openPanel } from "../../ui/index.ts";
import { stashInBrief } from "./means.ts";
import { membersOf, type PartyTable, partyTable } from "./table.ts";

interface PartyView {
  tables: PartyTable[];
  stash: string;
}

const REDRAWN_ON = [
  ...["Actor", "Item", "ActiveEffect"].flatMap((name) => [`create${name}`, `update${name}`, `delete${name}`]),
  // Budgets, skill groups and house rules.
  "createSetting",
  "updateSetting",
];

const gamesWithParty = (): GameInfo[] => playedGames().filter((played) => membersOf(played).length > 0);

export async function partyView(): Promise<PartyView> {
  return { tables: await Promise.all(gamesWithParty().map(partyTable)), stash: stashInBrief() };
}

function fittingWidth(): number {
  const members = Math.max(0, ...gamesWithParty().map((played) => membersOf(played).length));
  return clamp(170 + 150 * members, 480, 1000);
}

export const showParty = (): Promise<unknown> =>
  openPanel<object, null, PartyView>({
    id: "party",
    title: t("POOL.Party.Title"),
    theme: "table",
    width: fittingWidth(),
    height: 640,
    template: "table/party/window",
    state: {},
    context: partyView,
    actions: {
      stash: async () => (await import("../goods/stash.ts")).openStash(),
      sheet(_panel, { dataset: { uuid } }) {
        const actor = actorFrom(uuid);
        return actor && openSheet(actor);
      },
    },
    redrawOn: REDRAWN_ON,
  });
