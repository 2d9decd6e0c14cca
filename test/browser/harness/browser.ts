// One Chromium for each process, and the profiles that worlds open in.
import { type Browser, type BrowserContext, type BrowserContextOptions, chromium, type Page } from "playwright-core";
import { chromiumPath } from "../../../scripts/chromium.ts";
import { type PreviewServer, servePreview } from "../../../scripts/cli/serve.ts";

export interface Profile {
  context: BrowserContext;
  /** Of the preview. */
  url: string;
  /** A blank tab that runs `script` before each page's own code. */
  openTab(script: string): Promise<Page>;
  /** Ends a world that had these tabs. */
  close(tabs: Page[]): Promise<void>;
}

export const VIEWPORT = { width: 1366, height: 768 };

let server: Promise<PreviewServer> | undefined;
let browser: Promise<Browser> | undefined;

export const previewServer = (): Promise<PreviewServer> => (server ??= servePreview());

/** Tabs that share a process start on less processor time. */
export const launch = (...flags: string[]): Promise<Browser> =>
  chromium.launch({ executablePath: chromiumPath(), args: ["--disable-gpu", "--process-per-site", ...flags] });

export async function newContext(opened: Browser, options: BrowserContextOptions): Promise<BrowserContext> {
  const context = await opened.newContext(options);
  context.setDefaultTimeout(15_000);
  context.setDefaultNavigationTimeout(60_000);
  return context;
}

/** A profile that has loaded nothing yet, in a browser as users have it. */
export async function newProfile(options?: BrowserContextOptions): Promise<Profile> {
  const context = await newContext(await (browser ??= launch()), { viewport: VIEWPORT, ...options });
  return {
    context,
    url: (await previewServer()).url,
    async openTab(script) {
      const page = await context.newPage();
      await page.addInitScript(script);
      return page;
    },
    close: () => context.close(),
  };
}

export async function closeNewProfiles(): Promise<void> {
  const parts = [await browser, await server];
  browser = server = undefined;
  for (const part of parts) await part?.close();
}
