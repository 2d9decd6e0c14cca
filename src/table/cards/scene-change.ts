// Stores a change to a scene's surroundings, or takes it back.
import { savePath } from "../../foundry/documents.ts";
import { isSameName } from "../../math/names.ts";
import { maplessSurroundings, Refusal, type Surroundings, SURROUNDINGS_FLAG, surroundingsOf } from "../base/index.ts";
import { isSame } from "../engine/index.ts";

export interface SceneChange {
  /** Its id, or `""` at a table with no map. */
  scene: string;
  before: Surroundings;
  after: Surroundings;
  undoneBy: string;
}

const lackedBy = (others: readonly string[], names: readonly string[]): string[] =>
  names.filter((name) => !others.some((other) => isSameName(name, other)));

/** Makes only the difference between `from` and `to`, so that what else was changed meanwhile stays. */
export function changedAs(current: Surroundings, from: Surroundings, to: Surroundings): Surroundings {
  const kept = lackedBy(lackedBy(to.situations, from.situations), current.situations);
  const added = lackedBy(kept, lackedBy(from.situations, to.situations));
  return {
    visibility: from.visibility === to.visibility ? current.visibility : to.visibility,
    situations: [...kept, ...added],
  };
}

/** `id` is a scene's, or `""` for a table with no map. */
export function sceneWithId(id: string): Scene | null {
  const scene = game.scenes.get(id) ?? null;
  if (id && !scene) throw new Refusal("POOL.Refusal.Gone");
  return scene;
}

export async function saveSurroundings(scene: Scene | null, surroundings: Surroundings): Promise<void> {
  const saving = scene ? savePath(scene, SURROUNDINGS_FLAG, surroundings) : maplessSurroundings.set(surroundings);
  await saving.catch(console.warn);
  if (!isSame(surroundingsOf(scene), surroundings)) throw new Refusal("POOL.Scene.NotSaved");
}

export async function undoSceneChange(change: SceneChange): Promise<void> {
  if (!game.user.isGM) throw new Refusal("POOL.Refusal.NotYours");
  if (change.undoneBy) return;
  const { before, after } = change;
  const scene = sceneWithId(change.scene);
  const current = surroundingsOf(scene);
  // A later choice of visibility outweighs both this one and the one before it.
  const visibility = current.visibility === after.visibility ? before.visibility : current.visibility;
  await saveSurroundings(scene, { ...changedAs(current, after, before), visibility });
}
