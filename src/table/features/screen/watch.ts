// Which of Foundry's events can change which rows of the GM screen.
import { listen } from "../../../foundry/hooks.ts";
import { SYSTEM_ID } from "../../../foundry/system.ts";
import { copiesOf } from "../../base/index.ts";

export interface Watcher {
  /** These actors' rows may have changed. */
  actors(uuids: string[]): void;
  /** Who is on the screen may have changed, or any row. */
  everyone(): void;
}

const EVERYONE_HOOKS = [
  ...["Actor", "Token", "Combat", "Combatant"].flatMap((name) => [`create${name}`, `delete${name}`]),
  "updateCombat",
  "updateWorldTime",
  "canvasReady",
  "deleteScene",
  `${SYSTEM_ID}.rulesChanged`,
];
const EMBEDDED_HOOKS = ["Item", "ActiveEffect"].flatMap((name) => [`create${name}`, `update${name}`, `delete${name}`]);

const withCopies = (actor: Actor): string[] => [actor, ...copiesOf(actor)].map(({ uuid }) => uuid);

/** Returns the call that stops watching. */
export function watchTable(watcher: Watcher): () => void {
  const onEmbedded = ({ parent }: { parent: unknown }): void => {
    const actor = parent instanceof Item ? parent.actor : parent;
    if (actor instanceof Actor) watcher.actors(withCopies(actor));
  };
  const onToken = ({ actor }: TokenDocument): void => watcher.actors(actor ? [actor.uuid] : []);
  const hasAny = (changes: object, keys: string[]): boolean => keys.some((key) => key in changes);
  const stops = [
    ...EVERYONE_HOOKS.map((hook) => listen(hook, () => watcher.everyone())),
    ...EMBEDDED_HOOKS.map((hook) => listen(hook, onEmbedded)),
    listen("updateActor", (actor: Actor, changes: object) => {
      if (hasAny(changes, ["name", "ownership", "==ownership"])) watcher.everyone();
      else watcher.actors(withCopies(actor));
    }),
    listen("updateToken", (token: TokenDocument, changes: object) => {
      if (hasAny(changes, ["name", "actorId", "actorLink"])) watcher.everyone();
      else onToken(token);
    }),
    listen("targetToken", (_user: User, token: { document: TokenDocument }) => onToken(token.document)),
  ];
  return () => {
    for (const stop of stops) stop();
  };
}
