// The part of the game that loads when first used.
import { t } from "../../table/base/index.ts";
import { loadRuleEntries } from "../../table/engine/index.ts";
import { awardTool } from "../../table/features/index.ts";
import type { GamePlay, Tool } from "../../table/rolls/index.ts";
import { checkActions } from "../cards/check/actions.ts";
import { checkView } from "../cards/check/view.ts";
import { rerollEvery } from "../cards/volley/reroll-every.ts";
import { blowOrder } from "../changes/blow.ts";
import { METERS } from "../rules/meters.ts";
import { GAME_ID } from "../settings.ts";
import { command, roll } from "./roll.ts";
import { rollables } from "./rollables.ts";
import { characterSheet, npcSheet } from "./sheets/character.ts";

const passTime = async (actors: Actor[]): Promise<unknown> => (await import("./tools/rest.ts")).askPassTime(actors);

const tools = (): Tool[] => [
  {
    id: "harm",
    label: t("STARDUST.Sheet.AddHarm"),
    icon: "fa-solid fa-heart-crack",
    scope: "actors",
    hud: true,
    run: async (actors) => (await import("./tools/harm.ts")).askNewHarm(actors),
  },
  {
    id: "status",
    label: t("STARDUST.Sheet.AddStatus"),
    icon: "fa-solid fa-hourglass-half",
    scope: "actors",
    hud: true,
    run: async (actors) => (await import("./tools/status.ts")).askStatus(actors),
  },
  {
    id: "tend",
    label: t("STARDUST.Tend"),
    icon: "fa-solid fa-kit-medical",
    scope: "actors",
    hud: true,
    run: async (actors) => (await import("./sheets/tend-window.ts")).openTendWindow(actors),
  },
  {
    id: "passTime",
    label: t("STARDUST.Time.Title"),
    icon: "fa-solid fa-clock",
    scope: "party",
    run: passTime,
  },
  awardTool(GAME_ID),
  {
    id: "enemies",
    label: t("STARDUST.Maker.Title"),
    icon: "fa-solid fa-skull",
    scope: "world",
    prepares: true,
    run: async () => (await import("./tools/enemy-maker.ts")).openEnemyMaker(),
  },
  {
    id: "coin",
    label: t("STARDUST.Coin.Title"),
    icon: "fa-solid fa-coins",
    scope: "world",
    run: () => roll(null, "coin", { dialog: false }),
  },
  {
    id: "groups",
    label: t("STARDUST.Setting.Groups.Label"),
    icon: "fa-solid fa-layer-group",
    scope: "world",
    prepares: true,
    run: async () => (await import("./tools/skill-groups.ts")).editSkillGroups(),
  },
];

export const play: GamePlay = {
  rollables,
  roll,
  command,
  help: async () => (await import("../checks/command.ts")).commandHelp(),
  situations: async (actors, items) => (await import("./situations.ts")).situationsOf(actors, items),
  cardFaces: { stardustCheck: { view: checkView, actions: () => ({ ...checkActions, rerollEvery }) } },
  amounts: () =>
    METERS.map((id) => ({ id, label: t(`STARDUST.Meter.${id}`), order: (amount) => blowOrder({ [id]: amount }) })),
  tools,
  hud: async () => (await import("./hud.ts")).prospectsOf,
  party: async () => (await import("./party.ts")).partySections(),
  reference: async () => (await import("./reference.ts")).reference(),
  async mob() {
    const [{ mob }] = await Promise.all([import("./mob.ts"), loadRuleEntries()]);
    return mob;
  },
  downtime: async () => (await import("./tools/downtime.ts")).downtime,
  layouts: async () => (await import("./columns/index.ts")).layouts(),
  growth: async () => (await import("./growth/index.ts")).growth,
  forecast: async () => (await import("./forecast.ts")).forecastRules(),
  requests: async () => (await import("../checks/requests.ts")).requests,
  async uses() {
    const [{ uses }] = await Promise.all([import("./use.ts"), loadRuleEntries()]);
    return uses;
  },
  aftermath: () => [{ label: t("STARDUST.Time.AfterFight"), run: passTime }],
  selfCheck: async (actors) => (await import("./self-check.ts")).playShortGame(actors),
};

export const sheets = { character: characterSheet, npc: npcSheet };

export const loadItemSheet = (): Promise<typeof import("./sheets/item.ts")> => import("./sheets/item.ts");
