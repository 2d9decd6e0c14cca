// In place of `preview/ui/`: a map that measures, a list of notices, and nothing drawn.
import { plainText } from "./plain-text.ts";

/** Stands for windows and elements, which the system extends and fills, and nobody here looks at. */
const SHELL = new Proxy(function () {}, {
  get: (target, key) => (key === "prototype" ? target.prototype : key === "then" ? undefined : SHELL),
  set: () => true,
  apply: () => SHELL,
});

const { notices } = client;
const notify = (message) => void notices.push(plainText(message));

const canvas = {
  tokens: { controlled: [] },
  get ready() {
    return this.scene !== null;
  },
  get scene() {
    return game.scenes.active ?? null;
  },
  get grid() {
    return this.scene?.grid;
  },
};

export const { targets } = client;
export const coreStrings = {};
export const sanitize = (html) => html;
export const tokenObject = (token) => ({ document: token, actor: token.actor });
export function viewScene() {}
export function openPack() {}
export function renderUi() {}

export function installUi() {
  const applications = Object.create(SHELL, { instances: { value: new Map() } });
  const ui = { notifications: { info: notify, warn: notify, error: notify }, chat: { updateMessage() {} } };
  const window = Object.create(SHELL, { innerWidth: { value: 1366 } });
  Object.assign(globalThis, { canvas, ui, window, document: SHELL, Handlebars: SHELL });
  Object.assign(foundry, { applications, canvas: SHELL, nue: SHELL });
  Object.assign(CONFIG.Token, { objectClass: SHELL });
  Object.assign(game, { keybindings: SHELL });
  Object.assign(CONFIG, { TextEditor: { enrichers: [] } });
}

/** In place of the system's strip of tracks, which is the one thing that it draws unasked. */
export async function drawStrip() {}
