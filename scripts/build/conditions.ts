// The icons on tokens, which are about 20 px wide. Each differs from the rest of its game's in sign, in colour and,
// between families, in outline.
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { listFiles, readJson, writeFile } from "../files.ts";
import { DIST, ROOT } from "../paths.ts";

/** On a square of 512, each with the width that is left for the sign and that sign's middle. */
const PLATES = {
  square: { path: "M28 28H484V484H28Z", room: 350, x: 256, y: 256 },
  circle: { path: "M256 20a236 236 0 1 0 .1 0Z", room: 320, x: 256, y: 256 },
  hexagon: { path: "M136 36H376L494 256 376 476H136L18 256Z", room: 300, x: 256, y: 256 },
  shield: { path: "M36 24H476V270Q476 420 256 494 36 420 36 270Z", room: 300, x: 256, y: 226 },
  arrow: { path: "M24 28H350L494 256 350 484H24Z", room: 340, x: 220, y: 256 },
};

export interface ConditionIcon {
  /** The name of a solid icon of Font Awesome Free, whose shapes are drawn for small sizes. */
  sign: string;
  /** As `#rrggbb`. */
  colour: string;
  /** None for an icon that is laid over the whole token, which must show through. */
  plate?: keyof typeof PLATES;
}

/** WCAG's relative luminance, from 0 to 1. */
function luminanceOf(colour: string): number {
  const linear = (at: number): number => {
    const share = parseInt(colour.slice(at, at + 2), 16) / 255;
    return share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4;
  };
  return 0.2126 * linear(1) + 0.7152 * linear(3) + 0.0722 * linear(5);
}

/** Below this, white stands out more than black. */
const DARK = 0.18;

function drawSign(name: string, { room, x, y }: { room: number; x: number; y: number }, paint: string): string {
  const source = readFileSync(join(ROOT, `node_modules/@fortawesome/fontawesome-free/svgs/solid/${name}.svg`), "utf8");
  const [, width, path] = /viewBox="0 0 (\d+) 512".* d="([^"]+)"/s.exec(source) ?? [];
  if (!path) throw new Error(`Cannot read Font Awesome's icon "${name}".`);
  const scale = (room / Math.max(Number(width), 512)).toFixed(3);
  const transform = `translate(${x} ${y}) scale(${scale}) translate(${-Number(width) / 2} -256)`;
  const notice = /<!--.*?-->/s.exec(source)?.[0] ?? "";
  return `${notice}<path transform="${transform}" ${paint} d="${path}"/>`;
}

function drawBody({ sign, colour, plate }: ConditionIcon): string {
  const outlined = (fill: string, stroke: string, width: number): string =>
    `fill="${fill}" stroke="${stroke}" stroke-width="${width}" stroke-linejoin="round"`;
  if (!plate)
    return drawSign(sign, { room: 430, x: 256, y: 256 }, `${outlined(colour, "#000", 64)} paint-order="stroke"`);
  // The rim has the sign's colour, so that either it or the plate stands out from any map.
  const ink = luminanceOf(colour) < DARK ? "#fff" : "#000";
  return `<path ${outlined(colour, ink, 26)} d="${PLATES[plate].path}"/>${drawSign(sign, PLATES[plate], `fill="${ink}"`)}`;
}

/** Draws each entry of every `assets/<group>/conditions.json`. Foundry's canvas needs an SVG's width and height. */
export function writeConditionIcons(): void {
  const frame = 'xmlns="http://www.w3.org/2000/svg" width="512" height="512" viewBox="0 0 512 512"';
  for (const list of listFiles(join(ROOT, "assets"), "conditions.json")) {
    for (const [name, icon] of Object.entries(readJson<Record<string, ConditionIcon>>(join(ROOT, "assets", list)))) {
      writeFile(join(DIST, "assets", dirname(list), `${name}.svg`), `<svg ${frame}>${drawBody(icon)}</svg>\n`);
    }
  }
}
