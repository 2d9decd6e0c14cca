// The part of the game that loads when first used.
import { phrase, t } from "../../table/base/index.ts";
import { applyChanges, type Card } from "../../table/cards/index.ts";
import { awardTool } from "../../table/features/index.ts";
import type { GamePlay, Tool } from "../../table/rolls/index.ts";
import { checkView } from "../cards/check/view.ts";
import type { OpposedData } from "../cards/opposed/reading.ts";
import { grantAction } from "../changes/actions.ts";
import { harm } from "../changes/harm.ts";
import { meterLabel } from "../data/labels.ts";
import { trackedMeters } from "../rules/vitals.ts";
import { GAME_ID, houseRules } from "../settings.ts";
import { rollDraft } from "./roll.ts";
import { aliases, roll, rollables } from "./rollables.ts";
import { characterSheet } from "./sheets/character.ts";
import { saveRequests } from "./tools/saves.ts";

export const customise = async (listName: string): Promise<void> =>
  (await import("./tools/customise.ts")).customise(listName);

const tools = (): Tool[] => [
  {
    id: "rest",
    label: t("PDB6.Rest.Title"),
    icon: "fa-solid fa-bed",
    scope: "party",
    run: async (actors) => (await import("./tools/rest.ts")).askRest(actors),
  },
  awardTool(GAME_ID),
  {
    id: "bonusAction",
    label: t("PDB6.Sheet.GrantAction"),
    icon: "fa-solid fa-bolt",
    scope: "actors",
    run: (actors) =>
      applyChanges(
        actors.map((actor) => ({ actor, order: grantAction.order({}) })),
        { title: phrase("PDB6.Sheet.GrantAction") },
      ),
  },
  ...saveRequests().map((request): Tool => ({ ...request, scope: "party" })),
  {
    id: "enemies",
    label: t("PDB6.Maker.Title"),
    icon: "fa-solid fa-skull",
    scope: "world",
    prepares: true,
    run: async () => (await import("./tools/enemy-maker.ts")).openEnemyMaker(),
  },
  {
    id: "adventure",
    label: t("PDB6.Adventure.Title"),
    icon: "fa-solid fa-compass",
    scope: "world",
    prepares: true,
    run: async () => (await import("./tools/adventure-maker.ts")).openAdventureMaker(),
  },
  {
    id: "search",
    label: t("PDB6.Search.Title"),
    icon: "fa-solid fa-magnifying-glass",
    scope: "world",
    run: async () => (await import("./tools/search.ts")).openSearch(),
  },
  {
    id: "customise",
    label: t("PDB6.Own.Tool"),
    icon: "fa-solid fa-sliders",
    scope: "world",
    prepares: true,
    run: () => customise("conditions"),
  },
];

export const play: GamePlay = {
  rollables,
  aliases,
  roll,
  async command(words, actor, options) {
    const { commandDraft } = await import("../checks/command.ts");
    return rollDraft(actor, commandDraft(words, actor), options);
  },
  help: async () => (await import("../checks/command.ts")).commandHelp(),
  situations: async (_actors, items) => (await import("./situations.ts")).situationsOf(items),
  cardFaces: {
    pdbCheck: { view: checkView, actions: async () => (await import("../cards/check/actions.ts")).checkActions },
    pdbOpposed: {
      view: async (card: Card<OpposedData>) => (await import("../cards/opposed/view.ts")).opposedView(card),
      actions: async () => (await import("./opposed-actions.ts")).opposedActions,
    },
  },
  amounts: () =>
    [...trackedMeters(houseRules.read()), "actions" as const].map((pool) => ({
      id: pool,
      label: meterLabel(pool),
      order: (amount) => harm.order({ pool, amount, condition: "" }),
    })),
  tools,
  hud: async () => (await import("./hud.ts")).prospectsOf,
  party: async () => (await import("./party.ts")).partySections(),
  reference: async () => (await import("./reference.ts")).reference(),
  mob: async () => (await import("./mob.ts")).mob,
  downtime: async () => (await import("./tools/downtime.ts")).downtime,
  layouts: async () => (await import("./columns/index.ts")).layouts(),
  growth: async () => (await import("./growth/index.ts")).growth,
  forecast: async () => (await import("./forecast.ts")).forecastRules(),
  requests: async () => (await import("../checks/requests.ts")).requests,
  uses: async () => (await import("./use.ts")).uses,
  aftermath: saveRequests,
  selfCheck: async (actors) => (await import("./self-check.ts")).playShortGame(actors),
};

export { characterSheet };

export const loadEnemySheet = (): Promise<typeof import("./sheets/enemy.ts")> => import("./sheets/enemy.ts");

export const loadItemSheets = (): Promise<typeof import("./sheets/item.ts")> => import("./sheets/item.ts");
