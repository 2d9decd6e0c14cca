// Notes and descriptions are stored as HTML, and a cell holds plain text with a line for each paragraph.

const ESCAPED: Readonly<Record<string, string>> = { "&": "&amp;", "<": "&lt;", ">": "&gt;" };
const ENTITIES: Readonly<Record<string, string>> = { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'", nbsp: " " };
const BREAK = /<(?:br|\/(?:p|div|li|h\d|tr|section|blockquote))\b[^<>]*>/gi;

export const paragraphsIn = (text: string): string[] =>
  text
    .split("\n")
    .map((line) => line.replace(/\s+/g, " ").trim())
    .filter(Boolean);

export const htmlOf = (paragraphs: readonly string[]): string =>
  paragraphs.map((words) => `<p>${words.replace(/[&<>]/g, (letter) => ESCAPED[letter] ?? letter)}</p>`).join("");

function letterOf(entity: string, name: string): string {
  if (!name.startsWith("#")) return Object.hasOwn(ENTITIES, name) ? (ENTITIES[name] ?? "") : entity;
  const code = Number(name.replace("#", "0"));
  return code > 0 && code <= 0x10ffff ? String.fromCodePoint(code) : entity;
}

export function textOf(html: string): string {
  const lines = html
    .replace(/\s+/g, " ")
    .replace(BREAK, "\n")
    .replace(/<\/t[dh]>/gi, " ");
  return paragraphsIn(lines.replace(/<[^<>]*>/g, "").replace(/&(#?\w+);/g, letterOf)).join("\n");
}
