// One client of the preview, in Node. Its documents, dice, settings and hooks are the preview's own, so every write
// passes through JSON and the schema. Only the screen and the line to the server are replaced.
import { readFileSync } from "node:fs";
import { setTimeout as startTimer } from "node:timers";
import { runInThisContext } from "node:vm";
import { vi } from "vitest";
import { applyOperation } from "../../../preview/server/store.ts";
import { builtLanguage } from "../../../scripts/build/language.ts";
import { CLIENT_SCRIPT } from "./bundle.ts";

// Every browser that Foundry supports has it, and Node 20 does not.
Map.groupBy ??= (items, keyOf) => {
  const groups = new Map();
  for (const item of items) groups.set(keyOf(item), [...(groups.get(keyOf(item)) ?? []), item]);
  return groups;
};

/** Each call runs the preview and the system anew. The wrapping adds no line, so the script's source map holds. */
const runScript = runInThisContext(`() => { ${readFileSync(CLIENT_SCRIPT, "utf8")}\n return booted; }`, CLIENT_SCRIPT);

const languages = {};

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
      if (url.endsWith("system.json")) return Response.json(manifest);
      const [, lang] = /lang\/([\w-]+)\.json/.exec(url);
      return Response.json((languages[lang] ??= builtLanguage(lang)));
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
 * It is kept as the global `client`, which serves the next test file too.
 */
export async function startClient({ core, user, world, modules = {}, lang = "en" }) {
  // As when a tab closes: these would otherwise fire in the new world.
  for (const timer of globalThis.client?.timers ?? []) clearTimeout(timer);
  const client = { core, user, lang, modules, notices: [], emitted: [], timers: [], dice: [], targets: new Set() };
  globalThis.client = client;
  stubBrowser({ core, user, lang, world: "engine" }, serverPort(user.padEnd(16, "0"), client.emitted), client.timers);
  const { deliver, loadSystem, startPreview } = runScript();

  async function module() {
    client.system = await loadSystem();
    for (const [id, script] of Object.entries(modules)) {
      game.modules.set(id, { id, active: true });
      script();
    }
  }
  globalThis.previewSetup = { world, module, manifest: { esmodules: [], packs: [] } };
  await startPreview();
  client.deliver = deliver;
  queueFaces(client.dice);
}
