// Notes and descriptions are stored as HTML, and a cell holds plain text with a line for each paragraph.
import { t } from "../../../base/index.ts";
import { textsOf } from "../../words/translations.ts";

const ESCAPED: Readonly<Record<string, string>> = { "&": "&amp;", "<": "&lt;", ">": "&gt;" };
const ENTITIES: Readonly<Record<string, string>> = { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'", nbsp: " " };
const BREAK = /<(?:br|\/(?:p|div|li|h\d|tr|section|blockquote))\b[^<>]*>/gi;
const SECRET_SECTION = /<section\b[^<>]* class="secret"[^<>]*>(.*?)<\/section>/i;

export const paragraphsIn = (text: string): string[] =>
  text
    .split("\n")
    .map((line) => line.replace(/\s+/g, " ").trim())
    .filter(Boolean);

/** Begins each line of a secret section, which would otherwise come back for players to read. */
const secretMark = (): string => `${t("POOL.Import.Word.Secret")} `;

function paragraphOf(line: string): string {
  const mark = textsOf("POOL.Import.Word.Secret").find((one) => line.startsWith(`${one} `));
  const isSecret = mark !== undefined;
  const words = isSecret ? line.slice(mark.length + 1) : line;
  const html = `<p>${words.replace(/[&<>]/g, (letter) => ESCAPED[letter] ?? letter)}</p>`;
  return isSecret ? `<section class="secret" id="secret-${foundry.utils.randomID()}">${html}</section>` : html;
}

export const htmlOf = (paragraphs: readonly string[]): string => paragraphs.map(paragraphOf).join("");

function letterOf(entity: string, name: string): string {
  if (!name.startsWith("#")) return Object.hasOwn(ENTITIES, name) ? (ENTITIES[name] ?? "") : entity;
  const code = Number(name.replace("#", "0"));
  return code > 0 && code <= 0x10ffff ? String.fromCodePoint(code) : entity;
}

function linesIn(html: string): string[] {
  const lines = html.replace(BREAK, "\n").replace(/<\/t[dh]>/gi, " ");
  return paragraphsIn(lines.replace(/<[^<>]*>/g, "").replace(/&(#?\w+);/g, letterOf));
}

export function textOf(html: string): string {
  // What is inside a secret section takes the odd places.
  const parts = html.replace(/\s+/g, " ").split(SECRET_SECTION);
  return parts
    .flatMap((part, index) => linesIn(part).map((line) => (index % 2 ? secretMark() + line : line)))
    .join("\n");
}
