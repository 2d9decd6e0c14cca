import "../styles/index.css";
import { DataField } from "../data/fields/index.ts";
import { isV14 } from "../data/release.ts";
import { strict } from "../data/strict.ts";
import { ActorSheetV2 } from "./api/actor-sheet.ts";
import { ApplicationV2, instances } from "./api/application.ts";
import { DialogV2 } from "./api/dialog.ts";
import { DocumentSheetV2, ItemSheetV2 } from "./api/document-sheet.ts";
import { HandlebarsApplicationMixin } from "./api/handlebars-mixin.ts";
import { popOut } from "./api/pop-out.ts";
import { DocumentSheetConfig } from "./api/sheet-config.ts";
import { drawBoard } from "./canvas/board.ts";
import { canvas } from "./canvas/canvas.ts";
import { SceneControls } from "./canvas/controls.ts";
import { TokenHUD } from "./canvas/hud.ts";
import { Graphics } from "./canvas/paint.ts";
import { Token } from "./canvas/token.ts";
import { h } from "./dom.ts";
import { type Data, host } from "./host.ts";
import { applyTheme, drawBanner } from "./screen/banner.ts";
import { Hotbar } from "./screen/hotbar.ts";
import { keybindings, listenForKeys } from "./screen/keybindings.ts";
import { Tour, ToursCollection } from "./screen/tours.ts";
import { ChatLog } from "./sidebar/chat-log.ts";
import {
  ActorDirectory,
  ItemDirectory,
  JournalDirectory,
  RollTableDirectory,
  SceneDirectory,
} from "./sidebar/directory.ts";
import { CompendiumDirectory } from "./sidebar/packs.ts";
import { Settings, SettingsConfig } from "./sidebar/settings.ts";
import { Sidebar } from "./sidebar/sidebar.ts";
import { CombatTracker } from "./sidebar/tracker.ts";
import { registerHelpers } from "./templates/helpers.ts";
import { fieldGroup, fieldInput } from "./templates/inputs.ts";
import { getTemplate, Handlebars, loadTemplates, renderTemplate } from "./templates/loader.ts";
import { ContextMenu } from "./ux/context-menu.ts";
import { DragDrop } from "./ux/drag-drop.ts";
import { FormDataExtended } from "./ux/form-data.ts";
import { notifications } from "./ux/notifications.ts";
import { HTMLProseMirrorElement } from "./ux/prose-mirror.ts";
import { HTMLEnrichedContentElement, listenForLinks, TextEditor } from "./ux/text-editor.ts";
import { listenForTooltips, tooltip } from "./ux/tooltip.ts";

export { tokenObject, viewScene } from "./canvas/board.ts";
export { targets } from "./canvas/token.ts";
export { sanitize } from "./sanitize.ts";
export { sheetFor } from "./screen/core-sheets.ts";
export { promptForDice } from "./screen/dice-entry.ts";
export { createDialog, deleteDialog } from "./screen/document-dialogs.ts";
export { renderMessage } from "./sidebar/message.ts";
export { openPack } from "./sidebar/packs.ts";
export { coreStrings } from "./strings.ts";
export { toAnchor } from "./ux/text-editor.ts";

/** In drawing order: the sidebar makes room for its tabs. */
const SCREEN = {
  sidebar: Sidebar,
  chat: ChatLog,
  combat: CombatTracker,
  scenes: SceneDirectory,
  actors: ActorDirectory,
  items: ItemDirectory,
  journal: JournalDirectory,
  tables: RollTableDirectory,
  compendium: CompendiumDirectory,
  settings: Settings,
  controls: SceneControls,
  hotbar: Hotbar,
};

function namespace(path: string, members: Data): Data {
  const nested = Object.entries(members).map(([name, member]) => [
    name,
    member.constructor === Object ? namespace(`${path}.${name}`, member) : member,
  ]);
  return strict(path, Object.fromEntries(nested));
}

function addSystemStyles(): Promise<unknown> {
  const { id, styles } = host.game.system;
  const imports = (styles as (string | Data)[]).map((style) => {
    const { src, layer = "system" } = typeof style === "string" ? { src: style } : style;
    return `@import "systems/${id}/${src}" ${layer ? `layer(${layer})` : ""};`;
  });
  const element = document.head.appendChild(h("style", {}, imports.join("\n")));
  return new Promise((resolve, reject) =>
    Object.assign(element, { onload: resolve, onerror: () => reject(new Error("A style sheet did not load")) }),
  );
}

/** Adds the interface's part of Foundry's API. Runs before the system is loaded. */
export async function installUi(): Promise<void> {
  const { foundry, game, CONFIG } = host;
  foundry.applications = namespace("foundry.applications", {
    instances,
    api: { ApplicationV2, DialogV2, DocumentSheetV2, HandlebarsApplicationMixin },
    apps: { DocumentSheetConfig },
    elements: { HTMLProseMirrorElement },
    handlebars: { getTemplate, loadTemplates, renderTemplate },
    hud: { TokenHUD },
    settings: { SettingsConfig },
    sheets: { ActorSheetV2, ItemSheetV2 },
    sidebar: { tabs: { ActorDirectory, ChatLog, CombatTracker, ItemDirectory } },
    ux: { ContextMenu, DragDrop, FormDataExtended, TextEditor },
  });
  foundry.nue = strict("foundry.nue", { Tour });
  foundry.canvas = namespace("foundry.canvas", { placeables: { Token } });
  Object.assign(globalThis, {
    canvas,
    Handlebars,
    PIXI: strict("PIXI", { Graphics }),
    ui: strict("ui", { notifications }),
  });
  const clipboard = { copyPlainText: (text: string) => navigator.clipboard.writeText(text) };
  Object.assign(game, { canvas, clipboard, keybindings, tooltip, tours: new ToursCollection() });
  Object.assign(CONFIG, { ui: { ...SCREEN }, TextEditor: { enrichers: [] } });
  Object.assign(CONFIG.Token, { hudClass: TokenHUD, objectClass: Token });
  Object.assign(DataField.prototype, {
    toInput(this: DataField, config?: Data) {
      return fieldInput(this, config);
    },
    toFormGroup(this: DataField, group?: Data, input?: Data) {
      return fieldGroup(this, group, input);
    },
  });
  if (isV14) Object.assign(ApplicationV2.prototype, popOut);
  game.settings.sheet = new SettingsConfig();
  game.settings.register("core", "noCanvas", {
    name: "Disable Game Canvas",
    scope: "client",
    config: true,
    type: Boolean,
    default: false,
    requiresReload: true,
  });
  customElements.define("prose-mirror", HTMLProseMirrorElement);
  customElements.define("enriched-content", HTMLEnrichedContentElement);
  registerHelpers();
  applyTheme();
  await addSystemStyles();
}

/** Draws the screen. Runs between the `setup` and `ready` hooks. */
export async function renderUi(): Promise<void> {
  const { ui, CONFIG } = host;
  for (const name of Object.keys(SCREEN)) ui[name] = new CONFIG.ui[name]();
  for (const name of Object.keys(SCREEN)) await ui[name].render({ force: true });
  drawBanner();
  listenForKeys();
  listenForLinks();
  listenForTooltips();
  await drawBoard();
}
