// What the GM has said of a scene, and in which scene a roller is.
import { SYSTEM_ID } from "../../foundry/system.ts";
import { namesSituation } from "../../math/situations.ts";
import { isRecord } from "./input.ts";
import { isMap, tokenOf, viewedScene } from "./selection.ts";
import { maplessSurroundings } from "./settings.ts";
import { t, wordsFor } from "./text.ts";

export const VISIBILITIES = ["clear", "poor", "dark"] as const;

export interface Surroundings {
  visibility: (typeof VISIBILITIES)[number];
  situations: string[];
}

export const SURROUNDINGS_FLAG = `flags.${SYSTEM_ID}.surroundings`;

/** Null stands for a table with no map. A flag has no schema, so whatever else it holds counts as nothing. */
export function surroundingsOf(scene: Scene | null): Surroundings {
  const stored: unknown = scene ? foundry.utils.getProperty(scene, SURROUNDINGS_FLAG) : maplessSurroundings.get();
  const { visibility, situations } = isRecord(stored) ? stored : {};
  return {
    visibility: VISIBILITIES.find((one) => one === visibility) ?? "clear",
    situations: Array.isArray(situations) ? situations.filter((one) => typeof one === "string") : [],
  };
}

export const activeMap = (): Scene | null => (isMap(game.scenes.active) && game.scenes.active) || null;

/** Where the actor's token stands. With none, or with several that are left on other maps, it is with the party. */
function sceneOf(actor: Actor): Scene | null {
  const inView = tokenOf(actor)?.parent;
  if (inView) return inView;
  const active = activeMap();
  const tokens = actor.getDependentTokens().filter(({ actorLink }) => actorLink);
  const [only, ...others] = new Set(tokens.map(({ parent }) => parent));
  // A scene with no tokens at all is a backdrop, and everyone is in front of it.
  const isBackdrop = active?.tokens.size === 0;
  return only && others.length === 0 && !isBackdrop ? only : (active ?? viewedScene());
}

export const surroundingsFor = (actor: Actor): Surroundings => surroundingsOf(sceneOf(actor));

/** Its visibility is a situation too, such as "in the dark". */
export function situationsIn({ visibility, situations }: Surroundings): string[] {
  const implied = visibility === "clear" ? [] : wordsFor(`POOL.Scene.Implies.${visibility}`);
  return [...situations, ...implied];
}

/** Whether the scene is what these words name. */
export const holdsIn = (around: Surroundings, when: string): boolean => namesSituation(when, situationsIn(around));

const WITHOUT = "without:";

/** The choice, in the answer to a request, of leaving out what the scene ticked. */
export const choiceWithout = (id: string, label: string): { id: string; label: string } => ({
  id: WITHOUT + id,
  label: t("POOL.Scene.Without", { label }),
});

/** What such a choice, or a plain offer's id, does to a draft's ticks. */
export const ticksOf = (choice: string): Record<string, boolean> =>
  choice ? { [choice.replace(WITHOUT, "")]: !choice.startsWith(WITHOUT) } : {};
