// The pages link to each other by file and heading, and renaming either breaks a link without a sound.
import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { listFiles } from "../../scripts/files.ts";
import { ROOT } from "../../scripts/paths.ts";

const PAGES = ["README.md", ...listFiles(join(ROOT, "docs"), ".md").map((page) => `docs/${page}`)];

const proseOf = (path) => readFileSync(path, "utf8").replace(/```.*?```/gs, "");

/** As GitHub makes them. */
const anchorsOf = (path) =>
  [...proseOf(path).matchAll(/^#+ (.+)$/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );

function leadsSomewhere(from, link) {
  const [file, anchor] = link.split("#");
  const target = file ? join(dirname(from), file) : from;
  return existsSync(target) && (!anchor || anchorsOf(target).includes(anchor));
}

test("every link between the pages leads to a file and a heading that exist", () => {
  const links = PAGES.flatMap((page) =>
    [...proseOf(join(ROOT, page)).matchAll(/\]\((?!https?:)([^)\s]+)\)/g)].map(([, link]) => ({ page, link })),
  );
  expect(links.length).toBeGreaterThan(50);
  expect(links.filter(({ page, link }) => !leadsSomewhere(join(ROOT, page), link))).toEqual([]);
});
