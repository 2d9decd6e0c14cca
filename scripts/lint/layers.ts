// Which part of src/ may import which. `<game>` is any folder that is not math/, foundry/ or table/.

/** From the lowest up. Outside a layer, only its index.ts may be imported. */
const TABLE = ["base/", "engine/", "cards/", "rolls/", "ui/", "features/", "index.ts"];

/** A game's parts from the lowest up, each with the highest layer of the table that it may import. */
const GAME = {
  "settings.ts": "engine/",
  "data/": "engine/",
  "changes/": "engine/",
  "dice/": "rolls/",
  "checks/": "rolls/",
  "cards/": "ui/",
  "ui/": "features/",
  "index.ts": "index.ts",
};

const PACKAGES = "packages";
const SHARED = ["math/", "foundry/", PACKAGES];

const upTo = (parts: string[], last: string): string[] => parts.slice(0, parts.indexOf(last) + 1);
const tableUpTo = (layer: string): string[] => upTo(TABLE, layer).map((name) => `table/${name}`);
const gameUpTo = (part: string): string[] =>
  upTo(["rules/", ...Object.keys(GAME)], part).map((name) => `<game>/${name}`);

/** Every place in which a file may be, and the places that it may import. */
const ALLOWED = new Map<string, string[]>([
  ["math/", ["math/"]],
  ["foundry/", ["foundry/"]],
  ["<game>/rules/", ["math/", "<game>/rules/"]],
  ["rules.ts", ["math/", "<game>/rules/"]],
  ["main.ts", ["foundry/", "table/index.ts", "<game>/index.ts", "rules.ts"]],
]);
for (const layer of TABLE) ALLOWED.set(`table/${layer}`, [...SHARED, ...tableUpTo(layer)]);
for (const [part, layer] of Object.entries(GAME)) {
  ALLOWED.set(`<game>/${part}`, [...SHARED, ...tableUpTo(layer), ...gameUpTo(part)]);
}

/** The game that a path below src/ belongs to. */
function gameOf(path: string): string | undefined {
  const [folder = "", ...rest] = path.split("/");
  return rest.length > 0 && !["math", "foundry", "table", ".."].includes(folder) ? folder : undefined;
}

function placeOf(path: string): string | undefined {
  const general = gameOf(path) ? path.replace(/^[^/]+/, "<game>") : path;
  return [...ALLOWED.keys()].find((place) => (place.endsWith("/") ? general.startsWith(place) : general === place));
}

/** Why a file may not be where it is, if it may not. Paths are from src/. */
export function misplacement(file: string): string | undefined {
  if (placeOf(file)) return undefined;
  return `is in no layer. A file belongs in one of ${[...ALLOWED.keys()].join(", ")}.`;
}

/** Why `file` may not import `target`, if it may not. A target of null is an npm package. */
export function forbiddenImport(file: string, target: string | null): string | undefined {
  const from = placeOf(file);
  if (!from) return undefined;
  const to = target === null ? PACKAGES : placeOf(target);
  const allowed = ALLOWED.get(from) ?? [];
  if (!to || !allowed.includes(to)) return `${from} imports only ${allowed.join(", ")}.`;
  if (target === null) return undefined;
  if (gameOf(file) && gameOf(target) && gameOf(file) !== gameOf(target)) return "No game imports another.";
  const entersLayer = to !== from && to.startsWith("table/") && to.endsWith("/");
  if (entersLayer && target !== `${to}index.ts`) return `From outside ${to}, import ${to}index.ts.`;
  return undefined;
}
