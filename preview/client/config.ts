import { isV14 } from "../data/release.ts";
import { deprecated, strict } from "../data/strict.ts";
import type { Data, Loose } from "../data/types.ts";
import { Die, DiceTerm, termTypes } from "../dice/index.ts";
import { Roll } from "../dice/roll.ts";
import { DOCUMENTS } from "../documents/index.ts";
import { MOVEMENT_CONFIG } from "../documents/movement.ts";
import { CONFIG } from "./globals.ts";

const CORE_STATUSES = ["dead", "unconscious", "sleep", "stun", "prone", "blind", "invisible"];

/** v14's list is also keyed by id. As in Foundry, `splice` drops the keys of entries that it only moves. */
function keyedById(entries: Data[]): Data[] {
  const isIndex = (key: string | symbol) => typeof key === "string" && /^\d+$/.test(key);
  const list = new Proxy([] as Loose, {
    set(target, key, status) {
      if (key === "length") for (const dropped of target.slice(status)) delete target[dropped?.id];
      else if (isIndex(key)) target[status.id] = status;
      else target[key in target ? target.indexOf(target[key]) : target.length] = status;
      return Reflect.set(target, key, status);
    },
    deleteProperty(target, key) {
      if (isIndex(key)) delete target[target[key]?.id];
      else if (key in target) target.splice(target.indexOf(target[key]), 1);
      return Reflect.deleteProperty(target, key);
    },
    ownKeys: (target) => Reflect.ownKeys(target).filter((key) => !isIndex(key)),
  });
  list.push(...entries);
  return list;
}

function modes(ids: string[]): Data {
  const labels = ["Public Roll", "Private GM Roll", "Blind GM Roll", "Self Roll", "In Character"];
  const icons = ["globe", "user-secret", "eye-slash", "user", "hat-wizard"];
  return Object.fromEntries(ids.map((id, i) => [id, { label: labels[i], icon: `fa-solid fa-${icons[i]}` }]));
}

export function fillConfig(system: Data): void {
  for (const [name, documentClass] of Object.entries(DOCUMENTS)) {
    const typed = documentClass.schema.has("system") ? { dataModels: {}, typeLabels: {}, typeIcons: {} } : {};
    CONFIG[name] = strict(`CONFIG.${name}`, { documentClass, sheetClasses: {}, ...typed });
  }
  CONFIG.Actor.trackableAttributes = {};
  CONFIG.Token.movement = MOVEMENT_CONFIG;
  CONFIG.Combat.initiative = { formula: system.initiative ?? null, decimals: 2 };
  CONFIG.ChatMessage.template = "templates/sidebar/chat-message.hbs";
  // As when no module translates Foundry itself.
  CONFIG.supportedLanguages = { en: "English" };
  CONFIG.Dice = strict("CONFIG.Dice", {
    rolls: [Roll],
    types: [Die],
    terms: { d: Die },
    termTypes: { DiceTerm, ...termTypes },
    functions: {},
    randomUniform: Math.random,
    fulfillment: {
      dice: Object.fromEntries([4, 6, 8, 10, 12, 20, 100].map((faces) => [`d${faces}`, { label: `d${faces}` }])),
      methods: { mersenne: { label: "Digital", interactive: false }, manual: { label: "Manual", interactive: true } },
      defaultMethod: "",
    },
  });
  Object.assign(CONFIG, {
    queries: {},
    sounds: { dice: "sounds/dice.wav", notification: "sounds/notify.wav" },
    time: { roundTime: 0, turnTime: 0 },
    specialStatusEffects: { DEFEATED: "dead", INVISIBLE: "invisible", BLIND: "blind" },
  });

  const statuses = CORE_STATUSES.map((id) => ({
    id,
    name: id[0]!.toUpperCase() + id.slice(1),
    img: `icons/svg/${id === "dead" ? "skull" : "aura"}.svg`,
  }));
  if (isV14) {
    const keyed = keyedById(statuses);
    Object.defineProperty(CONFIG, "statusEffects", {
      get: () => keyed,
      set() {
        deprecated("Assigning CONFIG.statusEffects", "set and delete by id");
      },
    });
    CONFIG.ChatMessage.modes = modes(["public", "gm", "blind", "self", "ic"]);
    CONFIG.ActiveEffect.expiryAction = "update";
  } else {
    CONFIG.statusEffects = statuses;
    CONFIG.Dice.rollModes = modes(["publicroll", "gmroll", "blindroll", "selfroll"]);
    CONFIG.ActiveEffect.legacyTransferral = false;
  }
}
