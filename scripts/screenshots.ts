// Redraws the README's pictures from the preview.
import { join } from "node:path";
import { closeBrowser, type World } from "../test/browser/harness/world.ts";
import { build } from "./build/run.ts";
import { runCommand } from "./command.ts";
import { ROOT } from "./paths.ts";
import { attack, importEncounter, inWorld, openScreen } from "./stage.ts";

const VIEWPORT = { width: 2120, height: 860 };

/** Moves the newest window. */
async function place(world: World, position: object): Promise<void> {
  await world.settle();
  await world.gm.run((to: object) => {
    const windows = [...foundry.applications.instances.values()].filter(({ hasFrame }) => hasFrame);
    windows.at(-1).setPosition(to);
  }, position);
}

async function openSheet(world: World, name: string): Promise<void> {
  await world.gm.run((name: string) => void game.actors.getName(name).sheet.render({ force: true }), name);
  await place(world, { left: 12, top: 64 });
}

async function applyLatestCard(world: World): Promise<void> {
  await world.gm.page.locator("#chat [data-card-action=apply]").last().click();
  await world.settle();
}

async function stardust(world: World): Promise<void> {
  await world.gm.run(() => game.system.api.apply(game.actors.getName("Ilse Varga"), { stress: 18, strain: 14 }));
  await attack(world, {
    attacker: "Security Guard",
    target: "Ilse Varga",
    roll: "Service Pistol",
    faces: [5, 6, 3, 4],
  });
  await applyLatestCard(world);
  await attack(world, {
    attacker: "Ilse Varga",
    target: "Security Guard",
    roll: "Service Pistol",
    faces: [6, 2, 4, 1, 5],
  });
  await openSheet(world, "Ilse Varga");
  await world.gm.run(
    () => void game.system.api.roll(game.actors.getName("Ilse Varga"), "Service Pistol", { dialog: true }),
  );
  await place(world, { left: 924, top: 64 });
}

async function pdb6(world: World): Promise<void> {
  await attack(world, { attacker: "Raider", target: "Oriel", roll: "attack", faces: [5, 2, 4] });
  await applyLatestCard(world);
  await attack(world, { attacker: "Bram Okoro", target: "Raider", roll: "attack", faces: [6, 6, 2, 4] });
  await openSheet(world, "Bram Okoro");
  await openScreen(world);
  await place(world, { left: 904, top: 64, width: 848, height: 690 });
}

await runCommand(async () => {
  await build({ fast: true });
  try {
    for (const [id, arrange, theme] of [
      ["stardust", stardust, "dark"],
      ["pdb6", pdb6, "light"],
    ] as const) {
      await inWorld({ core: 14, query: { theme }, context: { viewport: VIEWPORT } }, async (world) => {
        await world.gm.run((id: string) => game.settings.set("stardust-pdb6", "game", id), id);
        await importEncounter(world, id);
        await world.gm.run(() => ui.chat.activate());
        await arrange(world);
        await world.gm.page.mouse.move(0, 0);
        await world.gm.run(() => Promise.all([document.fonts.ready, ui.chat.scrollBottom(), ui.notifications.clear()]));
        await world.settle();
        await world.gm.screenshot(join(ROOT, "docs/images", `${id}.png`));
        console.log(`Wrote docs/images/${id}.png`);
      });
    }
  } finally {
    await closeBrowser();
  }
});
