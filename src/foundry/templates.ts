// The build bundles each folder of `templates/` into one file, so that a window costs one request and not a dozen.
// Every template is also a partial under its short name: `{{> table/odds}}`.
import { SYSTEM_ID } from "./system.ts";

/** As Foundry compiles and runs its own. Our templates read the getters of data models. */
const COMPILING = { preventIndent: true };
const RUNNING = { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true };

const templates = new Map<string, Handlebars.TemplateDelegate>();
const bundles = new Map<string, Promise<void>>();

/** The frame of a window is the one template that Foundry loads by itself. */
export const framePath = (name: string): string => `systems/${SYSTEM_ID}/templates/table/frames/${name}.hbs`;

export const loadFrames = (names: readonly string[]): Promise<unknown> =>
  foundry.applications.handlebars.loadTemplates(names.map(framePath));

async function fetchBundle(folder: string): Promise<void> {
  const response = await fetch(`systems/${SYSTEM_ID}/templates/${folder}.json?${game.system.version}`);
  for (const [name, source] of Object.entries<string>(await response.json())) {
    // A partial's last line break would show as a space beside it.
    const template = Handlebars.compile(source.trimEnd(), COMPILING);
    templates.set(name, template);
    Handlebars.registerPartial(name, template);
  }
}

export async function loadBundle(folder: string): Promise<void> {
  if (!bundles.has(folder)) bundles.set(folder, fetchBundle(folder));
  try {
    await bundles.get(folder);
  } catch (error) {
    // The next window tries again.
    bundles.delete(folder);
    throw error;
  }
}

/** Loads a template, and what it may use as partials: its own folder, those above it, and the table's. */
export async function loadTemplate(name: string): Promise<void> {
  const steps = name.split("/").slice(0, -1);
  const folders = steps.map((_step, at) => steps.slice(0, at + 1).join("/"));
  await Promise.all(["table", ...folders].map(loadBundle));
}

export async function renderTemplate(name: string, context: object): Promise<string> {
  await loadTemplate(name);
  const template = templates.get(name);
  if (!template) throw new Error(`There is no template ${name}.`);
  return template(context, RUNNING);
}
