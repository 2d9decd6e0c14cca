// One Chromium for each process, and the profiles that worlds open in.
import { type Browser, type BrowserContext, type BrowserContextOptions, chromium } from "playwright-core";
import { chromiumPath } from "../../../scripts/chromium.ts";
import { type PreviewServer, servePreview } from "../../../scripts/cli/serve.ts";
import { serveCacheable } from "./cacheable.ts";

export interface Profile {
  context: BrowserContext;
  /** Of the preview. */
  url: string;
}

/** Tabs that share a process start on less processor time. */
const FLAGS = ["--disable-gpu", "--process-per-site"];

let started: Promise<[Browser, PreviewServer]> | undefined;
let warm: Promise<Profile & { server: PreviewServer }> | undefined;

/** A profile that has loaded nothing yet. */
export async function newProfile(options?: BrowserContextOptions): Promise<Profile> {
  started ??= Promise.all([chromium.launch({ executablePath: chromiumPath(), args: FLAGS }), servePreview()]);
  const [browser, { url }] = await started;
  const context = await browser.newContext({ viewport: { width: 1366, height: 768 }, ...options });
  context.setDefaultTimeout(15_000);
  context.setDefaultNavigationTimeout(60_000);
  return { context, url };
}

/** The profile that many worlds share, which keeps files, fonts and compiled code from one to the next. */
export function warmProfile(): Promise<Profile> {
  // Every frame of a transition would be painted in software.
  return (warm ??= newProfile({ reducedMotion: "reduce" }).then(async ({ context, url }) => {
    const server = await serveCacheable(url);
    // The process that holds all this would end with its last tab.
    await (await context.newPage()).goto(`${server.url}icons/svg/aura.svg`);
    return { context, url: server.url, server };
  }));
}

export async function closeBrowser(): Promise<void> {
  const parts = [...((await started) ?? []), (await warm)?.server];
  started = warm = undefined;
  for (const part of parts) await part?.close();
}
