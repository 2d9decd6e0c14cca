import type { Page, Request } from "playwright-core";
import { evaluate } from "./evaluate.ts";
import { type Rest, waitForRest } from "./rest.ts";
import { SHORT_TIMER_MS } from "./timers.ts";

export type UserName = "gm" | "gm2" | "player1" | "player2";

export const USER_IDS = {
  gm: "gm00000000000000",
  gm2: "gm20000000000000",
  player1: "player1000000000",
  player2: "player2000000000",
};

export interface Progress extends Rest {
  isDownloading: boolean;
}

/** One user's tab. */
export class Client {
  readonly page: Page;
  readonly name: UserName;
  readonly id: string;
  /** The tab's first uncaught exception, if it ever has one. */
  readonly crashed: Promise<Error>;
  readonly #requests = new Set<Request>();
  #requestCount = 0;
  /** The system's scripts that were asked for, and may not have run yet. */
  readonly #imports: string[] = [];

  constructor(page: Page, name: UserName, errors: string[]) {
    this.page = page;
    this.name = name;
    this.id = USER_IDS[name];
    this.crashed = new Promise((resolve) => page.once("pageerror", resolve));
    page.on("pageerror", (error) => errors.push(`${name}: ${error.stack ?? error.message}`));
    page.on("console", (message) => {
      if (message.type() === "error") errors.push(`${name}: ${message.text()} (${message.location().url})`);
    });
    page.on("request", (request) => {
      if (!["script", "fetch"].includes(request.resourceType()) || request.url().includes("/worker")) return;
      this.#requests.add(request);
      this.#requestCount++;
      if (request.resourceType() === "script" && request.url().includes("/systems/")) this.#imports.push(request.url());
    });
    page.on("requestfinished", (request) => this.#requests.delete(request));
    page.on("requestfailed", (request) => this.#requests.delete(request));
  }

  /** The tab may go on to serve another world. */
  stopListening(): void {
    const events = ["pageerror", "console", "request", "requestfinished", "requestfailed"];
    for (const event of events) this.page.removeAllListeners(event);
  }

  /** Runs a function in the page. What it returns comes back as JSON, so a document arrives as its source. */
  async run(work: (argument: any) => unknown, argument?: unknown): Promise<any> {
    const call = `(${work.toString()})(${JSON.stringify(argument)})`;
    const json = await evaluate(this.page, `(async () => JSON.stringify(await ${call}))()`);
    return json === undefined ? undefined : JSON.parse(json);
  }

  /** The next dice that this client throws show these faces; later ones are random again. */
  async queueDice(...faces: (number | number[])[]): Promise<void> {
    await this.run((faces) => {
      if (!preview.dice) {
        const { prototype } = foundry.dice.terms.DiceTerm;
        const random = prototype.randomFace;
        prototype.randomFace = function () {
          return preview.dice.shift() ?? random.call(this);
        };
      }
      preview.dice = faces;
    }, faces.flat());
  }

  /** Types into the chat box and sends. */
  async say(text: string): Promise<void> {
    await this.run(() => void ui.chat.activate());
    await this.page.locator("#chat-message").fill(text);
    await this.page.locator("#chat-message").press("Enter");
  }

  /** The notifications shown since the last call. */
  notifications(): Promise<string[]> {
    return this.run(() => ui.notifications.history.splice(0).map(({ message }: PageValue) => message));
  }

  /** The writes made since the last call, such as `update Actor`. */
  writes(): Promise<string[]> {
    return this.run(() => preview.writes.splice(0).map(({ action, type }: PageValue) => `${action} ${type}`));
  }

  /** Makes this client's next writes to a kind of document fail, as when the server cannot store them. */
  async failWrites(type: string, count = 1): Promise<void> {
    await this.run(
      ({ type, count }) => void (preview.faults.failWrite = (write: PageValue) => write.type === type && count-- > 0),
      { type, count },
    );
  }

  /** Keeps this client's writes and socket messages from leaving: all, or from its first write to a kind of document. */
  async hold(type?: string): Promise<void> {
    await this.run(
      (type) => void (preview.faults.hold = ({ operation }: PageValue) => !type || operation?.type === type),
      type,
    );
  }

  /** What is held, such as `update Actor` or `emit`. */
  held(): Promise<string[]> {
    return this.run(() =>
      preview.held
        .map((text: string) => JSON.parse(text))
        .map(({ kind, operation }: PageValue) => (operation ? `${operation.action} ${operation.type}` : kind)),
    );
  }

  /** Lets the oldest held request leave, and goes on holding. */
  async releaseOne(): Promise<void> {
    await this.run(() => preview.release(1));
  }

  /** Lets all that is held leave, and holds no more. */
  async release(): Promise<void> {
    await this.run(() => {
      preview.faults.hold = () => false;
      preview.release();
    });
  }

  /** Ends at once every timer that was set for at most this many milliseconds. */
  async endTimers(longest: number): Promise<void> {
    await this.run((longest) => timers.end(longest), longest);
  }

  /** Sets this tab's date forward, past a deadline that it is waiting for. */
  async skip(milliseconds: number): Promise<void> {
    await this.run((milliseconds) => timers.skip(milliseconds), milliseconds);
  }

  async screenshot(path: string, selector?: string): Promise<void> {
    await (selector ? this.page.locator(selector).last() : this.page).screenshot({ path });
  }

  async reload(): Promise<void> {
    await this.page.reload();
    await this.loaded();
  }

  loaded(): Promise<void> {
    return this.until(() => "game" in globalThis && game.ready);
  }

  /** Playwright's own wait would first load a large script into the page. */
  async until(holds: (argument: any) => unknown, argument?: unknown): Promise<void> {
    await evaluate(
      this.page,
      `(async () => {
      for (const deadline = performance.now() + 60_000; !(${holds.toString()})(${JSON.stringify(argument)}); ) {
        if (performance.now() > deadline) throw new Error("Waited a minute in vain.");
        await timers.pause(10);
      }
    })()`,
    );
  }

  /** Waits until this tab starts nothing more by itself. `endsTimers` first ends its short timers. */
  async progress({ endsTimers = false } = {}): Promise<Progress> {
    const [wasDownloading, requestsBefore] = [this.#requests.size > 0, this.#requestCount];
    const imports = this.#imports.splice(0);
    const rest: Rest = await this.run(waitForRest, { imports, endsTimers, longest: SHORT_TIMER_MS });
    return { ...rest, isDownloading: wasDownloading || this.#requestCount > requestsBefore };
  }
}
