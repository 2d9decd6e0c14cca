import assert from "node:assert/strict";
import type { World } from "../../test/browser/harness/world.ts";
import { attack, importEncounter, inWorld } from "../stage.ts";
import { type Figure, short } from "./meter.ts";

const TEN_DICE = [6, 6, 5, 4, 4, 3, 2, 2, 1, 1];

export const FIGHTS = [
  {
    id: "stardust",
    game: "Stardust",
    attacker: "Ilse Varga",
    target: "Security Guard",
    roll: "Service Pistol",
    tenDice: { "system.stats.dex.value": 10 },
  },
  {
    id: "pdb6",
    game: "PDB-6",
    attacker: "Raider",
    target: "Bram Okoro",
    roll: "attack",
    tenDice: { "system.primary": 10 },
  },
] as const;

type Fight = (typeof FIGHTS)[number];

/** Posts a hit with ten dice on one target, and returns the card's id. */
export async function tenDiceAttack(world: World, fight: Fight): Promise<string> {
  await importEncounter(world, fight.id);
  await world.gm.run(
    ({ attacker, tenDice }: Fight) => canvas.scene.tokens.getName(attacker).actor.update(tenDice),
    fight,
  );
  const id = await attack(world, { ...fight, faces: TEN_DICE });
  assert.equal(await world.gm.run((id: string) => game.messages.get(id).rolls[0].dice[0].results.length, id), 10);
  return id;
}

async function blow(world: World, fight: Fight, id: string): Promise<Figure[]> {
  await world.writes();
  await world.gm.page.locator(`#chat [data-message-id="${id}"] [data-card-action=apply]`).click();
  const writes = await world.writes();
  const count = (pattern: RegExp): number => writes.filter((write) => pattern.test(write)).length;
  const [actor, receipt, icons] = [count(/ (Actor|ActorDelta)$/), count(/ ChatMessage$/), count(/ ActiveEffect$/)];
  const bytes = Buffer.byteLength(JSON.stringify(await world.gm.run((id: string) => game.messages.get(id), id)));
  return [
    {
      what: `${fight.game}: writes for one blow`,
      measured: `${actor} actor, ${receipt} receipt, ${icons} icon, ${writes.length - actor - receipt - icons} other`,
      target: "1 actor, 1 receipt, icons",
      holds: actor === 1 && receipt === 1 && writes.length === 2 + icons,
    },
    {
      what: `${fight.game}: stored size of an applied card, ten dice and one target`,
      measured: `${short(bytes / 1000)} KB`,
      target: "under 4 KB",
      holds: bytes < 4000,
    },
  ];
}

export async function cards(): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const fight of FIGHTS) {
    await inWorld({}, async (world) => {
      const id = await tenDiceAttack(world, fight);
      figures.push(...(await blow(world, fight, id)));
    });
  }
  return figures;
}
