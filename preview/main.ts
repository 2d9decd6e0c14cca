/* Starts a client in the order that Foundry does: system code, `init`, translations, documents, `setup`, `ready`. */
import { activity } from "./client/activity.ts";
import { fillConfig } from "./client/config.ts";
import { ask, faults, held, join, listen, release } from "./client/connection.ts";
import { CONFIG, game, page, view } from "./client/globals.ts";
import { Hooks } from "./client/hooks.ts";
import { Localization } from "./client/i18n.ts";
import { createLandingScene } from "./client/landing.ts";
import { foldTemplate, withDefaults } from "./client/manifest.ts";
import { exposeApi } from "./client/namespace.ts";
import { ClientSettings } from "./client/settings.ts";
import { socket } from "./client/socket.ts";
import { startClock } from "./client/time.ts";
import { fetchJson, loadDocuments, loadPacks, receive, USERS } from "./client/world.ts";
import { Collection } from "./data/collection.ts";
import { isV14 } from "./data/release.ts";
import type { Data, Loose } from "./data/types.ts";
import { furnishWorld } from "./default-world.ts";
import { ActiveEffectTypeDataModel, expireEffects } from "./documents/active-effect.ts";
import { WorldSettings } from "./documents/collections.ts";
import { DOCUMENTS } from "./documents/index.ts";
import { writes } from "./documents/requests.ts";
import { activeUserIds } from "./documents/user.ts";
import * as screen from "./ui/index.ts";

const DEFAULT_WORLD = "default";

const systemUrl = (path: string) => new URL(`systems/stardust-pdb6/${path}`, location.href).href;

function registerCoreSettings(): void {
  const register = (key: string, scope: string, initial: unknown) =>
    game.settings.register("core", key, { scope, default: initial });
  register(isV14 ? "messageMode" : "rollMode", "client", isV14 ? "public" : "publicroll");
  register("diceConfiguration", "client", {});
  register("combatTrackerConfig", "world", { skipDefeated: false });
}

/** Foundry falls back on English for a key that the language lacks. Here that key throws. */
async function loadTranslations(chosen: string): Promise<void> {
  if (!CONFIG.supportedLanguages[chosen]) throw new Error(`The language ${chosen} is not on offer.`);
  game.i18n.lang = chosen;
  const language = game.system.languages.find(({ lang }: Data) => lang === chosen);
  if (language) game.i18n.load(await fetchJson(systemUrl(language.path)));
  for (const [name, cls] of Object.entries(DOCUMENTS)) {
    if (!cls.hasTypeData) continue;
    const { typeLabels, dataModels } = CONFIG[name];
    for (const type of Object.keys(game.system.documentTypes[name] ?? {})) typeLabels[type] ??= `TYPES.${name}.${type}`;
    for (const model of Object.values<Loose>(dataModels)) game.i18n.localizeModel(model);
  }
}

async function start(): Promise<void> {
  const asked = new URLSearchParams(location.search);
  const worldName = asked.get("world") || DEFAULT_WORLD;
  const userId = USERS[asked.get("user") ?? "gm"]?._id;
  if (!userId) throw new Error(`The user must be one of ${Object.keys(USERS).join(", ")}.`);

  // Tests set `previewSetup` before the page loads: a saved world, package files, and code to run as a module would.
  const setup: Data = page.previewSetup ?? {};
  const [ping, dump] = [() => ask({ kind: "ping" }), () => ask({ kind: "dump" })];
  page.preview = { activity, faults, held, release, writes, ping, dump };
  const system = withDefaults({ ...(await fetchJson(systemUrl("system.json"))), ...setup.manifest });
  const initial = { User: Object.values(USERS), ...setup.world };
  const welcome = await join({ world: worldName, userId, initial, isV14, isSaved: setup.isSaved ?? true });
  for (const id of welcome.activeUserIds) activeUserIds.add(id);
  const [template] = await ask({ kind: "readIfPresent", urls: [systemUrl("template.json")] });
  foldTemplate(system, setup.template ?? template ?? {});

  exposeApi();
  const worldSettings = new WorldSettings("Setting");
  Object.assign(game, {
    system,
    socket,
    userId,
    user: null,
    world: { id: worldName, title: worldName },
    modules: new Collection(),
    collections: new Collection([["Setting", worldSettings]]),
    i18n: new Localization(),
    settings: new ClientSettings(worldSettings, `${worldName}/${userId}/`),
  });
  fillConfig(system);
  if (isV14) CONFIG.ActiveEffect.dataModels.base = ActiveEffectTypeDataModel;
  for (const source of welcome.world.Setting ?? []) worldSettings.admit(source);
  registerCoreSettings();
  game.time = startClock();
  game.i18n.load(screen.coreStrings);
  Object.assign(view, screen);
  await screen.installUi();

  await setup.beforeSystem?.();
  // As with a script tag, a system that throws while it loads is reported to the page, and Foundry goes on.
  for (const path of system.esmodules) await import(/* @vite-ignore */ systemUrl(path)).catch(reportError);
  await setup.module?.();
  Hooks.callAll("init");
  await loadTranslations(asked.get("lang") ?? "en");
  Hooks.callAll("i18nInit");
  await loadPacks(welcome.world);
  loadDocuments(welcome.world);
  Hooks.callAll("setup");
  await screen.renderUi();
  if (isV14) Hooks.on("updateWorldTime", expireEffects);
  listen(receive);
  if (welcome.isNew && worldName === DEFAULT_WORLD) await furnishWorld();
  game.ready = true;
  Hooks.callAll("ready");
  if (welcome.isNew && asked.has("landing") && game.user.isGM) await createLandingScene();
}

void start();
