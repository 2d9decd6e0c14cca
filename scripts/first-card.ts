// What a player waits for: joining, opening a sheet and making one attack. The benchmark and a test share it.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { type Client, USER_IDS } from "../test/browser/harness/client.ts";
import type { World } from "../test/browser/harness/world.ts";
import { SYSTEM_ID } from "./paths.ts";
import { importEncounter } from "./stage.ts";

export const MOST_FILES = 10;
export const MOST_KILOBYTES = 106;

export interface FirstAttack {
  id: string;
  game: string;
  /** Token names in the game's sample encounter. */
  hero: string;
  target: string;
  /** The name on the sheet's button. */
  weapon: string;
}

export const FIRST_ATTACKS: FirstAttack[] = [
  { id: "stardust", game: "Stardust", hero: "Ilse Varga", target: "Security Guard", weapon: "Service Pistol" },
  { id: "pdb6", game: "PDB-6", hero: "Bram Okoro", target: "Raider", weapon: "Attack" },
];

/** The GM's part, before the player joins. */
export async function prepareEncounter(world: World, { id, hero }: FirstAttack): Promise<void> {
  await importEncounter(world, id);
  await world.gm.run(
    async ({ hero, user }: { hero: string; user: string }) => {
      const actor = game.actors.getName(hero);
      await actor.update({ ownership: { [user]: 3 } });
      await game.users.get(user).update({ character: actor.id });
    },
    { hero, user: USER_IDS.player1 },
  );
  await world.settle();
}

export async function openSheet(player: Client, { target }: FirstAttack): Promise<void> {
  await player.run(async (target: string) => {
    canvas.scene.tokens.getName(target).object.setTarget(true, { releaseOthers: true });
    await game.user.character.sheet.render({ force: true });
  }, target);
}

/** From the page, since Playwright's own click waits between its tries and would add to the time. */
async function clickWhenDrawn(player: Client, selector: string, text = ""): Promise<void> {
  const click = (wanted: { selector: string; text: string }): boolean => {
    const buttons = [...document.querySelectorAll<HTMLElement>(wanted.selector)];
    const button = buttons.find(({ textContent }) => textContent?.includes(wanted.text));
    button?.click();
    return button !== undefined;
  };
  await player.until(click, { selector, text });
}

/** Clicks the weapon, confirms the dialog, and waits for the card that names the target. */
export async function attackFromSheet(player: Client, { weapon, target }: FirstAttack): Promise<void> {
  await player.queueDice(6, 5, 5, 4, 4, 4, 4, 4);
  await clickWhenDrawn(player, ".application [data-roll]", weapon);
  await clickWhenDrawn(player, ".application .sp-panel [type=submit]");
  await player.until((name: string) => document.querySelector("#chat .sp-card")?.textContent?.includes(name), target);
}

export interface Wait {
  /** From opening the tab until the card is drawn. */
  seconds: number;
  /** The system's scripts and templates that the tab asked for, below dist/. */
  files: string[];
}

/** The player's part. */
export async function playToFirstCard(world: World, attack: FirstAttack): Promise<Wait> {
  const addresses: string[] = [];
  world.context.once("page", (page) => page.on("request", (request) => addresses.push(request.url())));
  const player = await world.join("player1");
  await openSheet(player, attack);
  await attackFromSheet(player, attack);
  const seconds: number = await player.run(() => performance.now() / 1000);
  await world.settle();
  const files = addresses.flatMap((address) => new URL(address).pathname.split(`/systems/${SYSTEM_ID}/`)[1] ?? []);
  return { seconds, files: files.filter((file) => file.endsWith(".js") || file.startsWith("templates/")) };
}

/** Each file is gzipped alone, as a server sends it. */
export function gzippedKilobytes(dist: string, files: string[]): number {
  return files.reduce((sum, file) => sum + gzipSync(readFileSync(join(dist, file))).length, 0) / 1000;
}
