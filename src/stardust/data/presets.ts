import { systemOf, typeOf } from "../../foundry/documents.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";
import type { ItemModel } from "../../table/engine/index.ts";
import { SkillModel } from "./items.ts";

/** One of our sample compendia, unless it is missing or hidden from this user. */
export function starterPack(name: string): foundry.documents.collections.CompendiumCollection.Any | undefined {
  const pack = game.packs.get(`${SYSTEM_ID}.stardust-${name}`);
  return pack?.visible ? pack : undefined;
}

/** The world's own items of one kind, then those of the starter compendium if it is there. */
export async function presets<M extends ItemModel>(
  model: abstract new (...parameters: never[]) => M,
  packName: string,
): Promise<M[]> {
  const samples = (await starterPack(packName)?.getDocuments()) ?? [];
  const items = [...game.items.filter((item) => item.visible), ...samples];
  return items.flatMap((item) => (item instanceof Item && systemOf(item, model)) || []);
}

export const namesOf = (all: readonly ItemModel[]): string[] =>
  [...new Set(all.map(({ parent }) => parent.name))].sort();

const skillsAmong = (items: Iterable<unknown>): SkillModel[] =>
  [...items].flatMap((item) => (item instanceof Item && systemOf(item, SkillModel)) || []);

let sampleSkills: SkillModel[] | undefined;

/** Once, since every check and every drawing of a request asks. */
export async function loadSampleSkills(): Promise<void> {
  sampleSkills ??= skillsAmong((await starterPack("skills")?.getDocuments()) ?? []);
}

/** The world's own skills, then the samples if they have been loaded. */
export const knownSkills = (): SkillModel[] => [
  ...skillsAmong(game.items.filter((item) => item.visible)),
  ...(sampleSkills ?? []),
];

/** From the compendium's index, which is at hand without asking the server on every redraw. */
export function knownNames(type: string, packName: string): string[] {
  const own = game.items.filter((item) => item.visible && typeOf(item) === type);
  return [...new Set([...own, ...(starterPack(packName)?.index ?? [])].flatMap(({ name }) => name ?? []))].sort();
}

export const knownSkillNames = (): string[] => knownNames("stardustSkill", "skills");
