// Each feature joins Foundry here.
import { showFailure } from "../../foundry/failure.ts";
import type { AnyCardKind } from "../cards/index.ts";
import { asWriter, type Intent, inTurn, onTakeover } from "../engine/index.ts";
import { publishApi } from "./api/publish.ts";
import { registerHotbar } from "./api/hotbar.ts";
import { registerCommands } from "./chat/commands.ts";
import { registerLinks } from "./chat/links.ts";
import { registerRollers } from "./chat/rollers.ts";
import { PoolActor } from "./documents/actor.ts";
import { PoolCombat, PoolCombatant } from "./documents/combat.ts";
import { PoolEffect, watchWoundIcons } from "./documents/effect.ts";
import { PoolItem } from "./documents/item.ts";
import { PoolMessage } from "./documents/message.ts";
import { watchInlineItems } from "./documents/other-game.ts";
import { healingCard } from "./downtime/card.ts";
import { registerGoods } from "./goods/index.ts";
import { lootCard } from "./goods/loot-card.ts";
import { registerHud } from "./hud/index.ts";
import { registerImport } from "./import/index.ts";
import { registerMigration } from "./migration/index.ts";
import { registerModules } from "./modules/index.ts";
import { registerParty } from "./party/index.ts";
import { requestCard } from "./requests/card.ts";
import { registerTracks, showTracks } from "./requests/index.ts";
import { registerSceneControl } from "./scene/index.ts";
import { travelIntent } from "./scene/move-intent.ts";
import { watchMoves } from "./scene/moves.ts";
import { registerScreen } from "./screen/index.ts";
import { registerSelfCheck } from "./self-check/index.ts";
import { registerSetup } from "./setup/index.ts";
import { registerBarColours } from "./tokens/colours.ts";
import { followNames } from "./tokens/names.ts";
import { registerPlacing } from "./tokens/placing.ts";
import { mirrorAll, registerStatuses } from "./tokens/statuses.ts";
import { aftermathCard } from "./tracker/aftermath.ts";
import { registerTracker } from "./tracker/index.ts";

export const FEATURE_CARDS: readonly AnyCardKind[] = [aftermathCard, healingCard, lootCard, requestCard];
export const FEATURE_INTENTS: readonly Intent<unknown>[] = [travelIntent];

const DOCUMENT_CLASSES = {
  Actor: PoolActor,
  Item: PoolItem,
  ActiveEffect: PoolEffect,
  ChatMessage: PoolMessage,
  Combat: PoolCombat,
  Combatant: PoolCombatant,
};

export function initFeatures(rules: object): void {
  for (const [name, documentClass] of Object.entries(DOCUMENT_CLASSES))
    Object.assign(Reflect.get(CONFIG, name), { documentClass });
  watchInlineItems();
  registerStatuses();
  registerCommands();
  registerLinks();
  registerHotbar();
  registerParty();
  registerRollers();
  registerGoods();
  registerHud();
  registerTracker();
  registerPlacing();
  registerBarColours();
  followNames();
  publishApi(rules);
  registerScreen();
  registerImport();
  registerSceneControl();
  registerTracks();
  registerSetup();
  registerSelfCheck();
  registerMigration();
  registerModules();
}

/** It loads in the writer's queue, so that no intent runs before it is there. */
function loadForGm(): void {
  const loading = inTurn(async () => {
    const forGm = await import("./for-gm.ts");
    forGm.readyForGm();
    return forGm;
  });
  loading.catch((error: unknown) => showFailure("Start", error));
  onTakeover(() => asWriter(async () => (await loading).catchUpWithFights()));
  onTakeover(() => asWriter(async () => (await loading).settleAll()));
  onTakeover(async () => (await loading).sweepInterruptedRuns());
}

export function readyFeatures(): void {
  if (game.i18n.lang !== "en")
    import("./words/language.ts").then(({ followLanguage }) => followLanguage(), console.warn);
  if (game.user.isGM) loadForGm();
  watchMoves();
  showTracks();
  watchWoundIcons();
  onTakeover(mirrorAll);
  // With no GM online, owners keep their own icons in line.
  Hooks.on("userConnected", mirrorAll);
}
