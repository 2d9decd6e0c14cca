import Handlebars from "handlebars";
import { mergedLanguage } from "../../scripts/build/language.ts";

const ROOTS = Object.keys(mergedLanguage()).join("|");
const KEY = new RegExp(`(?<=["'\`])(?:${ROOTS})\\.[\\w.]*(?:\\$\\{|(?=["'\`]))`, "g");
const PLURALS = ["One", "Other"];

export function flatKeys(strings, prefix = "") {
  return Object.entries(strings).flatMap(([key, value]) =>
    typeof value === "string" ? [prefix + key] : flatKeys(value, `${prefix}${key}.`),
  );
}

/** The keys in some source text. One that ends in "." or "${" goes on with a variable, and names a family. */
export function keysNamedIn(text) {
  return text.match(KEY) ?? [];
}

function keysMeantBy(name, keys) {
  if (keys.includes(name)) return [name];
  if (/[.{]$/.test(name)) return keys.filter((key) => key.startsWith(name.replace("${", "")));
  // A setting, or a family of settings, is named by the stem of its Name, its Hint and its choices.
  for (const stem of [name, `${name}\\.\\w+`]) {
    const below = (ending) => keys.filter((key) => new RegExp(`^${stem}\\.${ending}$`).test(key));
    if (below("Name").length > 0 && below("Hint").length > 0) return below("\\w+");
  }
  const plurals = PLURALS.map((form) => `${name}.${form}`);
  return plurals.every((key) => keys.includes(key)) ? plurals : [];
}

export function missingKeys(named, keys) {
  return [...new Set(named)].filter((name) => keysMeantBy(name, keys).length === 0);
}

export function unusedKeys(named, keys) {
  // A family as wide as a whole root would excuse every key in it.
  const narrow = [...new Set(named)].filter((name) => !/^\w+\.(\$\{)?$/.test(name));
  const used = new Set(narrow.flatMap((name) => keysMeantBy(name, keys)));
  return keys.filter((key) => !used.has(key));
}

/** What a template prints by itself, with every branch taken and every variable left out. */
function ownOutput(program) {
  return (program?.body ?? [])
    .map((node) => {
      if (node.type === "ContentStatement") return node.value;
      if (node.path?.original === "ifThen") {
        const strings = node.params.filter(({ type }) => type === "StringLiteral");
        return strings.map(({ value }) => ` ${value} `).join("");
      }
      return ` ${ownOutput(node.program)} ${ownOutput(node.inverse)} `;
    })
    .join("");
}

/** The words that a template would show or speak without translating them. */
export function literalText(template) {
  const html = ownOutput(Handlebars.parse(template));
  const spoken = /\s(?:title|alt|placeholder|label|aria-label|aria-valuetext|data-tooltip(?:-text)?)=(["'])(.*?)\1/gs;
  const attributes = [...html.matchAll(spoken)].map((match) => match[2]);
  const shown = [html.replaceAll(/<(?:"[^"]*"|[^>"])*>/g, " "), ...attributes].join(" ");
  return shown.replaceAll(/&#?\w+;|\b[A-Z\d]+\.[\w.]*/g, " ").match(/\p{L}{2,}/gu) ?? [];
}
