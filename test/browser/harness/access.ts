import axeCore from "axe-core";
import type { Client } from "./client.ts";

const OURS = ".sp, .sp-link";

/** Sets Foundry's theme. `mixed` is a dark interface with light windows; the chat log is light in all of them. */
function setTheme(client: Client, theme: string): Promise<void> {
  return client.run((theme) => {
    const paint = (element, scheme) => {
      element.classList.remove("theme-light", "theme-dark");
      element.classList.add(`theme-${scheme}`);
    };
    paint(document.body, theme === "mixed" ? "dark" : theme);
    for (const window of document.querySelectorAll(".sp-window")) {
      window.classList.add("themed");
      paint(window, theme === "mixed" ? "light" : theme);
    }
    // A module, or a later Foundry, may darken the log.
    for (const card of document.querySelectorAll(".sp-card")) paint(card, theme === "dark" ? "dark" : "light");
    for (const animation of document.getAnimations()) animation.finish();
  }, theme);
}

/** Runs in the page. Describes how each window, card or other part of ours is painted, with what shows through it. */
function paintOfParts(ours: string): string[] {
  const PAINT = ["color", "background-color", "background-image", "opacity", "text-shadow", "display", "visibility"];
  const paintOf = (element) => {
    const style = getComputedStyle(element);
    return PAINT.map((name) => style.getPropertyValue(name)).join();
  };
  const isOpaque = (element) => getComputedStyle(element).backgroundColor.startsWith("rgb(");
  const backdrop = (element) =>
    isOpaque(element) || !element.parentElement ? [] : [element.parentElement, ...backdrop(element.parentElement)];
  return [...document.querySelectorAll(`:is(${ours}):not(:is(${ours}) *)`)]
    .filter((part) => part.checkVisibility())
    .map((part) => [part, ...part.querySelectorAll("*"), ...backdrop(part)].map(paintOf).join());
}

/** Runs in the page. */
async function runAxe({ include, everyRule }) {
  // Landmarks and the page's heading belong to Foundry.
  const options = everyRule ? { rules: { region: { enabled: false } } } : { runOnly: ["color-contrast"] };
  const { violations } = await axe.run({ include: [include] }, { ...options, resultTypes: ["violations"] });
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 160)}`));
}

/** What axe finds on all of ours that is showing, in each theme. */
export async function accessFaults(client: Client): Promise<string[]> {
  if (!(await client.run(() => "axe" in globalThis))) await client.page.evaluate(axeCore.source);
  const faults: string[] = [];
  const paints: Record<string, string[]> = {};
  for (const theme of ["light", "dark", "mixed"]) {
    await setTheme(client, theme);
    paints[theme] = await client.run(paintOfParts, OURS);
    // Axe is slow, and in the mixed theme each part mostly looks just as it did in one of the other two.
    const isKnown = (paint, at) => paint === paints.light[at] || paint === paints.dark[at];
    if (theme === "mixed" && paints.mixed.every(isKnown)) continue;
    const found = await client.run(runAxe, { include: OURS, everyRule: theme === "light" });
    faults.push(...found.map((fault) => `${theme} ${fault}`));
  }
  await setTheme(client, "dark");
  return faults;
}

/** Makes every text of ours 40% longer, as a translation might. Call it before opening what is to be measured. */
export function lengthenLanguage(client: Client): Promise<void> {
  return client.run(async () => {
    const stretch = (words) =>
      words.replace(/\{\w+\}|<[^>]*>|\p{L}+/gu, (word) =>
        /^[{<]/.test(word) ? word : word + word.slice(0, Math.round(word.length * 0.4)).toLowerCase(),
      );
    // What people type is understood in every language, so those words stay.
    const { WORDS: _, ...ours } = await (await fetch("systems/stardust-pdb6/lang/en.json")).json();
    for (const [key, words] of Object.entries(foundry.utils.flattenObject(ours))) {
      foundry.utils.setProperty(game.i18n.translations, key, stretch(words));
    }
  });
}

/** Elements of ours whose content spills sideways, other than those that end in an ellipsis on purpose. */
export function spills(client: Client): Promise<string[]> {
  return client.run(() => {
    const candidates = document.querySelectorAll(
      ".sp, .sp :is(button, label, .tab, .sp-section, .sp-panel-body, th, td, h2, li)",
    );
    return [...candidates]
      .filter((element) => element.clientWidth > 1 && !element.matches(".sp-die, .sp-print *"))
      .filter((element) => element.scrollWidth > element.clientWidth + 7)
      .filter((element) => getComputedStyle(element).textOverflow !== "ellipsis")
      .map(
        (element) =>
          `${element.localName}.${element.className}: ${element.textContent.trim().replace(/\s+/g, " ").slice(0, 60)}`,
      );
  });
}
