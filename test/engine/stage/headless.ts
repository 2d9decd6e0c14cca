// One client of the preview, in Node. Its documents, dice, settings and hooks are the preview's own, so every write
// passes through JSON and the schema. Only the screen and the line to the server are replaced.
import { readFileSync } from "node:fs";
import { setTimeout as startTimer } from "node:timers";
import { vi } from "vitest";
import { applyOperation } from "../../../preview/server/store.ts";
import { builtLanguage, loadSystem } from "../system.ts";

/** Stands for windows and elements, which the system extends and fills, and nobody here looks at. */
const SHELL = new Proxy(function () {}, {
  get: (target, key) => (key === "prototype" ? target.prototype : key === "then" ? undefined : SHELL),
  set: () => true,
  apply: () => SHELL,
});

// Every browser that Foundry supports has it, and Node 20 does not.
Map.groupBy ??= (items, keyOf) => {
  const groups = new Map();
  for (const item of items) groups.set(keyOf(item), [...(groups.get(keyOf(item)) ?? []), item]);
  return groups;
};

const ENTITIES = { "&amp;": "&", "&lt;": "<", "&gt;": ">", "&quot;": '"', "&#x27;": "'", "&#39;": "'" };

export const plainText = (html) => html.replace(/<[^>]*>/g, "").replace(/&[#\w]+;/g, (one) => ENTITIES[one] ?? one);

/** In place of `preview/ui/`: a map that measures, a list of notices, and nothing drawn. */
function blankScreen({ notices, targets }) {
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
  return {
    coreStrings: {},
    targets,
    sanitize: (html) => html,
    tokenObject: (token) => ({ document: token, actor: token.actor }),
    viewScene() {},
    openPack() {},
    renderUi() {},
    installUi() {
      const applications = Object.create(SHELL, { instances: { value: new Map() } });
      const ui = { notifications: { info: notify, warn: notify, error: notify }, chat: { updateMessage() {} } };
      const window = Object.create(SHELL, { innerWidth: { value: 1366 } });
      Object.assign(globalThis, { canvas, ui, window, document: SHELL, Handlebars: SHELL });
      Object.assign(foundry, { applications, canvas: SHELL, nue: SHELL });
      Object.assign(CONFIG.Token, { objectClass: SHELL });
      Object.assign(game, { keybindings: SHELL });
      Object.assign(CONFIG, { TextEditor: { enrichers: [] } });
    },
  };
}

/** In place of the preview's shared worker: stores each write, and keeps what is sent on the socket. */
function serverPort(userId, emitted) {
  let stored;
  const answers = {
    join: ({ initial }) => ({ world: (stored = initial), isNew: false, activeUserIds: [userId] }),
    modify: ({ operation }) => applyOperation(stored, operation),
    emit: ({ args }) => void emitted.push(...args),
    readIfPresent: ({ urls }) => urls.map(() => null),
    dump: () => stored,
  };
  const port = {
    postMessage(text) {
      const { id, kind, ...request } = JSON.parse(text);
      const reply = (outcome) => port.onmessage({ data: JSON.stringify({ kind: "reply", id, ...outcome }) });
      setImmediate(() => {
        let result;
        try {
          result = answers[kind](request);
        } catch (error) {
          return reply({ error: error.message });
        }
        reply({ result });
      });
    },
  };
  return port;
}

function stubBrowser(address, port, timers) {
  const manifest = JSON.parse(readFileSync(new URL("../../../system.json", import.meta.url), "utf8"));
  // The same browser each time, whose last tab has closed.
  const storage = new Map([[`${manifest.id}.browser`, "headless"]]);
  const globals = {
    location: new URL(`http://preview.invalid/?${new URLSearchParams(address)}`),
    navigator: { locks: { request: (_name, hold) => hold() } },
    localStorage: {
      getItem: (key) => storage.get(key) ?? null,
      setItem: (key, value) => storage.set(key, value),
      removeItem: (key) => storage.delete(key),
    },
    addEventListener() {},
    async fetch(url) {
      // Nothing is drawn, so every bundle of templates is empty.
      if (url.includes("/templates/")) return Response.json({});
      return Response.json(url.endsWith("system.json") ? manifest : builtLanguage(/lang\/([\w-]+)\.json/.exec(url)[1]));
    },
    setTimeout(...parameters) {
      timers.push(startTimer(...parameters));
      return timers.at(-1);
    },
    SharedWorker: class {
      port = port;
    },
  };
  for (const [name, value] of Object.entries(globals)) vi.stubGlobal(name, value);
}

function queueFaces(faces) {
  const { prototype } = foundry.dice.terms.DiceTerm;
  const random = prototype.randomFace;
  prototype.randomFace = function () {
    return faces.shift() ?? random.call(this);
  };
}

/**
 * Starts a fresh copy of the preview and the system on this world, as the one user online, with no compendiums.
 * `modules` holds each active module's script by its id, to run after the system's.
 * It is kept as the global `client`, since that outlasts the reloading of modules and so serves the next test file too.
 */
export async function startClient({ core, user, world, modules = {}, lang = "en" }) {
  // As when a tab closes: these would otherwise fire in the new world.
  for (const timer of globalThis.client?.timers ?? []) clearTimeout(timer);
  const client = { core, user, lang, modules, notices: [], emitted: [], timers: [], dice: [], targets: new Set() };
  globalThis.client = client;
  vi.resetModules();
  vi.doMock("../../../preview/ui/index.ts", () => blankScreen(client));
  vi.doMock("../../../src/table/features/tracks/strip.ts", () => ({ drawStrip: async () => {} }));
  stubBrowser({ core, user, lang, world: "engine" }, serverPort(user.padEnd(16, "0"), client.emitted), client.timers);

  async function module() {
    client.system = await loadSystem();
    for (const [id, script] of Object.entries(modules)) {
      game.modules.set(id, { id, active: true });
      script();
    }
  }
  globalThis.previewSetup = { world, module, manifest: { esmodules: [], packs: [] } };
  const { Hooks } = await import("../../../preview/client/hooks.ts");
  const ready = new Promise((resolve) => Hooks.once("ready", resolve));
  await import("../../../preview/main.ts");
  await ready;
  client.deliver = (await import("../../../preview/client/socket.ts")).deliver;
  queueFaces(client.dice);
}
