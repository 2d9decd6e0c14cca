import type { BrowserContext, BrowserContextOptions, Page } from "playwright-core";
import { closeNewProfiles, newProfile, type Profile } from "./browser.ts";
import { Client, type Progress, USER_IDS, type UserName } from "./client.ts";
import { installTimers } from "./timers.ts";
import { closeWarmProfile, keepCompiledTemplates, warmProfile } from "./warm-profile.ts";

export const closeBrowser = (): Promise<void> => closeWarmProfile().then(closeNewProfiles);

export const CORES = [13, 14] as const;

export interface WorldOptions {
  core?: number;
  users?: UserName[];
  /** "default" has a scene, a party and enemies. Any other starts empty. */
  name?: string;
  /** A world to start from, as `dump` gives it. */
  saved?: object;
  /** Runs in each page after the system's code and before `init`, as a module's would. */
  module?: (() => unknown) | (() => unknown)[];
  /** Runs in each page before the system's code, to make Foundry differ. A crash is then no reason to stop joining. */
  beforeSystem?: () => unknown;
  /** Keys that replace those of `system.json`. */
  manifest?: object;
  /** A `template.json`, as if it were in the system's folder. */
  template?: object;
  /** More of the address, such as `{ theme: "light" }`. */
  query?: Record<string, string>;
  context?: BrowserContextOptions;
  /** Lets a new world ask its GM the first questions; otherwise it counts as having asked. */
  firstRun?: boolean;
  /** Lets the players be welcomed as they join; otherwise they count as having been here before. */
  newPlayers?: boolean;
  /** Opens sooner, in the profile that earlier worlds used. It is then renamed, not saved, and has no `context`. */
  warm?: boolean;
}

export interface JoinOptions {
  /** Gives the tab storage of its own, as on another device. */
  isElsewhere?: boolean;
  /** This user's language, if it is not the world's. */
  lang?: string;
  /** Runs once the page is there, before it has finished starting. */
  whileLoading?: (page: Page) => unknown;
}

const FIRST_RUN_DONE = { _id: "firstRunDone0000", key: "stardust-pdb6.firstRunDone", value: "true", user: null };

const WELCOMED = [USER_IDS.player1, USER_IDS.player2].map((user) => ({
  _id: user.replace("player", "greets"),
  key: "stardust-pdb6.welcomed",
  value: "true",
  user,
}));

/** The world to start from, past whichever first steps the test is not about. */
function startingWorld({ saved = {}, firstRun, newPlayers }: WorldOptions): object {
  const { Setting: held = [] } = saved as { Setting?: { key: string; user: string | null }[] };
  const done = [...(firstRun ? [] : [FIRST_RUN_DONE]), ...(newPlayers ? [] : WELCOMED)];
  const lacking = done.filter(({ key, user }) => !held.some((one) => one.key === key && (one.user ?? null) === user));
  return { ...saved, Setting: [...held, ...lacking] };
}

/** What each of a world's pages runs before its own code. */
function setupScript(options: WorldOptions): string {
  const { manifest, template, module = [], beforeSystem, warm } = options;
  const data = { world: startingWorld(options), manifest, template, isSaved: !warm };
  const modules = [warm ? keepCompiledTemplates : [], module].flat().map((code) => `await (${code.toString()})();`);
  // tsx wraps named functions in `__name`, and their text is what a page receives.
  return `globalThis.__name = (value) => value;
    (${installTimers.toString()})();
    globalThis.previewSetup = { ...${JSON.stringify(data)}, async module() { ${modules.join("")} } };
    previewSetup.beforeSystem = ${beforeSystem?.toString()};`;
}

const ELSEWHERE = "Object.defineProperty(window, 'localStorage', { value: sessionStorage });";

let warmWorlds = 0;

/** A world, with a tab for each user who has joined. */
export class World {
  gm!: Client;
  gm2!: Client;
  player1!: Client;
  player2!: Client;
  /** Console errors and uncaught exceptions of every tab. A test that expects one takes it with `takeErrors`. */
  readonly errors: string[] = [];
  readonly core: number;
  readonly context: BrowserContext;
  readonly #profile: Profile;
  readonly #options: WorldOptions;
  readonly #address: string;
  readonly #clients = new Set<Client>();
  /** Also those that are still loading. */
  readonly #tabs = new Set<Client>();

  private constructor(profile: Profile, options: WorldOptions) {
    const { core = 13, name = "test", query, warm } = options;
    this.context = profile.context;
    this.#profile = profile;
    this.core = core;
    this.#options = options;
    const world = warm ? `${name}-${++warmWorlds}` : name;
    this.#address = `${profile.url}?${new URLSearchParams({ world, core: `${core}`, ...query })}`;
  }

  static async open(options: WorldOptions = {}): Promise<World> {
    const profile = await (options.warm ? warmProfile() : newProfile(options.context));
    const world = new World(profile, options);
    try {
      for (const user of options.users ?? ["gm" as const]) await world.join(user);
    } catch (error) {
      await world.close();
      throw error;
    }
    return world;
  }

  get clients(): Client[] {
    return [...this.#clients];
  }

  /** Opens a tab, also for a user who has one. */
  async join(user: UserName, { isElsewhere = false, lang, whileLoading }: JoinOptions = {}): Promise<Client> {
    const page = await this.#profile.openTab(setupScript(this.#options) + (isElsewhere ? ELSEWHERE : ""));
    const client = new Client(page, user, this.errors);
    this.#tabs.add(client);
    const address = new URL(`${this.#address}&user=${user}`);
    if (lang) address.searchParams.set("lang", lang);
    await page.goto(address.href, { waitUntil: "domcontentloaded" });
    await whileLoading?.(page);
    const failure = await Promise.race([client.loaded(), ...(this.#options.beforeSystem ? [] : [client.crashed])]);
    if (failure) throw new Error(`${user} could not join: ${failure.stack}\n${this.errors.join("\n")}`);
    this.#clients.add((this[user] = client));
    await this.settle();
    return client;
  }

  /** Closes a tab: a user's latest, or the one given. */
  async leave(who: UserName | Client): Promise<void> {
    const client = typeof who === "string" ? this[who] : who;
    this.#clients.delete(client);
    this.#tabs.delete(client);
    await client.page.close();
    const isGone = (id: string) => !game.users.get(id).active;
    const remaining = this.clients.findLast(({ name }) => name === client.name);
    if (remaining) return void (this[client.name] = remaining);
    for (const other of this.#clients) await other.until(isGone, client.id);
  }

  /** Waits until no client has a write, a socket message, a download or a rendering under way. */
  async quiet({ deadline = Date.now() + 60_000, endsTimers = false } = {}): Promise<Progress[]> {
    for (let isFirst = true; Date.now() < deadline; isFirst = false) {
      const all = await Promise.all(this.clients.map((one) => one.progress({ endsTimers: endsTimers && isFirst })));
      // Work on any client may be waiting for a message that another holds.
      const isStalled = all.some(({ isHolding }) => isHolding);
      const isBusy = all.some(({ isDownloading, isWorking }) => isDownloading || (isWorking && !isStalled));
      // A client that came to rest before the server's latest event has yet to act on it.
      const isBehind = all.some(({ events }) => events !== all[0]!.events);
      if (!isBusy && !isBehind) return all;
    }
    throw new Error("The clients never went quiet.");
  }

  /** Waits until all is quiet. Short timers are ended rather than waited for, and what they start is waited for too. */
  async settle(): Promise<void> {
    const deadline = Date.now() + 60_000;
    let all = await this.quiet({ deadline });
    while (all.some(({ hasShortTimers }) => hasShortTimers)) all = await this.quiet({ deadline, endsTimers: true });
  }

  /** Runs `work` with every client's messages held, so that nobody hears of another's step before taking their own. */
  async atOnce(work: () => Promise<unknown>): Promise<void> {
    for (const client of this.clients) await client.hold();
    await work();
    await this.settle();
    await Promise.all(this.clients.map((client) => client.release()));
    await this.settle();
  }

  takeErrors(): string[] {
    return this.errors.splice(0);
  }

  /** The writes that all clients have made since the last call. */
  async writes(): Promise<string[]> {
    await this.settle();
    return (await Promise.all(this.clients.map((client) => client.writes()))).flat();
  }

  /** Everything that the server has stored. */
  dump(): Promise<any> {
    return this.clients[0]!.run(() => preview.dump());
  }

  async close(): Promise<void> {
    for (const tab of this.#tabs) tab.stopListening();
    await this.#profile.close([...this.#tabs].map(({ page }) => page));
  }
}
