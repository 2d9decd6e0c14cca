// Writing an actor's `system`, or that of many at once.
import { type Changes, prefillSystem, save, updateDocuments, updateEmbedded } from "./documents.ts";
import { callCoreHook, listen } from "./hooks.ts";
import { SYSTEM_ID } from "./system.ts";

interface SystemUpdate {
  actor: Actor;
  system: Record<string, unknown>;
}

/** Marks a write to several tokens' own data. */
const TOGETHER = { [SYSTEM_ID]: "together" };

/** An unsaved copy with this `system`, and all that follows from it. */
export const withSystem = (actor: Actor, system: object): Actor =>
  (actor as unknown as { clone(data: object, context: object): Actor }).clone({ system }, { keepId: true });

/** Also stores a value that a token so far only shares with its original, which Foundry would drop as no difference. */
export const saveUndiffed = (actor: Actor, system: object): Promise<boolean> =>
  save(actor, { system } as unknown as Changes, { diff: false });

export const saveWorldActors = (updates: readonly SystemUpdate[]): Promise<void> =>
  updateDocuments(
    "Actor",
    updates.map(({ actor, system }) => ({ _id: actor.id, system })),
  );

export const saveTokenActors = (scene: Scene, updates: readonly SystemUpdate[]): Promise<void> =>
  updateEmbedded(
    scene,
    "Token",
    updates.map(({ actor, system }) => ({ _id: actor.token?.id, delta: { system } })),
    { ...TOGETHER },
  );

/**
 * A write through a token raises no hook for its actor, and some builds of Foundry leave that actor as it was until a
 * reload. So every client brings it up to date, and says that it changed.
 */
export function followTokenWrites(): void {
  listen(
    "updateToken",
    (token: TokenDocument, changes: { delta?: { system?: object } }, options: object, user: string) => {
      const system = changes.delta?.system;
      if (!system || !token.actor || Reflect.get(options, SYSTEM_ID) !== TOGETHER[SYSTEM_ID]) return;
      prefillSystem<object>(token.actor, structuredClone(system));
      token.actor.render(false);
      callCoreHook("updateActor", token.actor, { system }, options, user);
    },
  );
}
