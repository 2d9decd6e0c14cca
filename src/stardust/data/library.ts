// The harms and statuses that a name can mean: the world's own, hidden from players or not, and then our samples.
import { systemOf } from "../../foundry/documents.ts";
import { listen } from "../../foundry/hooks.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";
import { inTurn } from "../../table/engine/index.ts";
import type { Tier } from "../rules/harms.ts";
import type { HarmDetails } from "./fields.ts";
import { HarmModel, type StatusModel } from "./items.ts";
import { presetCalled } from "./preset-called.ts";

let samples: unknown[] = [];
let loading: Promise<void> | undefined;

/** Every preview of a blow asks for the same few names. */
const answers = new Map<string, unknown>();

async function fetchSamples(): Promise<void> {
  const packs = ["harms", "statuses"].map((name) => game.packs.get(`${SYSTEM_ID}.stardust-${name}`));
  samples = (await Promise.all(packs.map(async (pack) => pack?.getDocuments().catch(console.warn)))).flat();
  answers.clear();
}

export const loadLibrary = (): Promise<void> => (loading ??= fetchSamples());

/** The library's entry of this name, and with a `tier` only a harm of that tier. */
export function libraryEntry<M extends HarmModel | StatusModel>(
  model: abstract new (...parameters: never[]) => M,
  name: string,
  tier?: Tier,
): M | undefined {
  const among = (items: readonly unknown[]): M | undefined => {
    const all = items.flatMap((item) => (item instanceof Item && systemOf(item, model)) || []);
    return presetCalled(tier ? all.filter((one) => one instanceof HarmModel && one.tier === tier) : all, name);
  };
  const question = [model.name, tier, name].join();
  if (!answers.has(question)) answers.set(question, among(game.items.contents) ?? among(samples));
  return answers.get(question) as M | undefined;
}

export type HarmEffects = Pick<HarmDetails, "removal" | "modifiers">;

/** A copy of what the library's harm of this name does. */
export function harmEffects(name: string, tier?: Tier): HarmEffects | undefined {
  const entry = libraryEntry(HarmModel, name, tier)?.toObject();
  return entry && { removal: entry.removal, modifiers: entry.modifiers };
}

export function watchLibrary(): void {
  for (const hook of ["createItem", "updateItem", "deleteItem"]) listen(hook, () => answers.clear());
  // In the writer's queue, so that no blow lands before the samples are there.
  Hooks.once("ready", () => void inTurn(loadLibrary));
}
