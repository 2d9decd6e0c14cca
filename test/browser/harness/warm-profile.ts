// The profile that most tests' worlds share. It keeps files, fonts, compiled code and tabs from one world to the next.
import type { Disposable, Page } from "playwright-core";
import { chromiumPath } from "../../../scripts/chromium.ts";
import { launch, newContext, previewServer, type Profile, VIEWPORT } from "./browser.ts";
import { serveCacheable } from "./cacheable.ts";
import { evaluate, sessionOf } from "./evaluate.ts";

const FLAGS = [
  // A page is laid out at full size, but only this corner of it is painted.
  "--window-size=100,100",
  // No page lives long enough to repay the slow optimising compiler; the quick one pays its way.
  "--js-flags=--max-opt=2 --min-semi-space-size=32",
  // A tab keeps its frame from page to page. This replaces Playwright's own list, so it repeats what matters of that.
  "--disable-features=RenderDocument,PaintHolding,AvoidUnnecessaryBeforeUnloadCheckSync,ThirdPartyStoragePartitioning",
];

/** Saves the messages between processes. Only Linux's headless shell is known to bear it. */
function processFlags(): string[] {
  return process.platform === "linux" && /headless.shell$/.test(chromiumPath()) ? ["--single-process"] : [];
}

/** Runs in each page. Compiling a template takes far longer than running it, so the result is kept for later pages. */
export function keepCompiledTemplates(): void {
  const compiled = (source: string, options?: object) => {
    const key = `template ${JSON.stringify(options)} ${source}`;
    if (!localStorage.getItem(key)) localStorage.setItem(key, Handlebars.precompile(source, { ...options }));
    // oxlint-disable-next-line no-eval -- Handlebars gives a compiled template as source code.
    return Handlebars.template((0, eval)(`(${localStorage.getItem(key)})`));
  };
  // As in Handlebars, nothing is compiled before its first use.
  Handlebars.compile = (source: string, options?: object) => {
    let template: PageValue;
    return (...given: unknown[]) => (template ??= compiled(source, options))(...given);
  };
}

/** Runs in a page whose world has ended. It stays until its tab is needed, which saves loading a blank one. */
function retirePage(): void {
  sessionStorage.clear();
  timers.stall(-1);
  preview.faults.hold = () => true;
}

async function openProfile(): Promise<Profile & { end(): Promise<void> }> {
  const browser = await launch(...FLAGS, ...processFlags());
  const server = await serveCacheable((await previewServer()).url);
  const context = await newContext(browser, { viewport: null, reducedMotion: "reduce" });
  const spareTabs: Page[] = [];
  const scripts = new WeakMap<Page, Disposable>();
  // The process and the preview's server would end with their last tab.
  await (await context.newPage()).goto(`${server.url}?world=idle&user=player1`);

  async function newTab(): Promise<Page> {
    const page = await context.newPage();
    const screen = { ...VIEWPORT, deviceScaleFactor: 1, mobile: false, dontSetVisibleSize: true };
    await (await sessionOf(page)).send("Emulation.setDeviceMetricsOverride", screen);
    return page;
  }

  async function putAway(page: Page): Promise<void> {
    await scripts.get(page)?.dispose();
    await page.mouse.move(0, 0);
    await evaluate(page, `(${retirePage.toString()})()`);
    spareTabs.push(page);
  }

  return {
    context,
    url: server.url,
    async openTab(script) {
      const page = spareTabs.pop() ?? (await newTab());
      scripts.set(page, await page.addInitScript(script));
      return page;
    },
    close: async (tabs) => void (await Promise.all(tabs.map(putAway))),
    end: () => browser.close().then(() => server.close()),
  };
}

let profile: ReturnType<typeof openProfile> | undefined;

export const warmProfile = (): Promise<Profile> => (profile ??= openProfile());

export async function closeWarmProfile(): Promise<void> {
  await (await profile)?.end();
  profile = undefined;
}
