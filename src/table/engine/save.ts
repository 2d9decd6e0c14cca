// Stores ledgers, in as few writes as Foundry allows.
import { announceByHook } from "../../foundry/hooks.ts";
import { saveTokenActors, saveUndiffed, saveWorldActors } from "../../foundry/many-actors.ts";
import { isInWorld, namesOf, Refusal } from "../base/index.ts";
import { headingOf, toLedger } from "./history.ts";
import { Ledger } from "./ledger.ts";
import { patched, patchOf, type Stored } from "./paths.ts";
import { withClockOf } from "./stored.ts";

/** Without a GM, a client does the writing itself, and only where Foundry lets it. */
export function requireWritable(document: Actor | ChatMessage | Combat): void {
  if (!document.canUserModify(game.user, "update")) throw new Refusal("POOL.Refusal.NoGM");
}

/** More tokens of one scene than this are written together. Fewer go one by one, which is the road that modules know. */
const FEW_TOKENS = 4;

interface Write {
  ledger: Ledger;
  system: Stored;
  revision: string;
}

const hasLanded = ({ ledger, revision }: Write): boolean => headingOf(ledger.actor)?.revision === revision;

function writeOf(ledger: Ledger, original: Ledger | undefined): Write {
  const revision = foundry.utils.randomID();
  // A token shows its original's data wherever it has none of its own, and must not take that one's change as well.
  const inherited = original ? patchOf(patched(ledger.data, patchOf(original.stored, original.data)), ledger.data) : {};
  const patch = patched(inherited, patchOf(ledger.stored, ledger.data));
  // Nor does it recover by its original's count, once it has a past of its own.
  const system = ledger.actor.isToken ? withClockOf(ledger.actor, patch, ledger.data) : patch;
  return { ledger, revision, system: { ...system, ledger: toLedger(ledger.actor, ledger.history, revision) } };
}

async function writeTogether(writes: readonly Write[], scene: Scene | null): Promise<void> {
  if (writes.length <= (scene ? FEW_TOKENS : 1)) return;
  const updates = writes.map(({ ledger: { actor }, system }) => ({ actor, system }));
  await (scene ? saveTokenActors(scene, updates) : saveWorldActors(updates)).catch(console.warn);
}

/** Resolves to the reason for each ledger that could not be saved. The others are saved all the same. */
async function saveLedgers(ledgers: readonly Ledger[]): Promise<Map<Ledger, Refusal>> {
  const changed = ledgers.filter(({ isChanged }) => isChanged);
  for (const { actor } of changed) requireWritable(actor);
  const originals = new Map(changed.filter(({ actor }) => !actor.isToken).map((one) => [one.actor.id, one]));
  const writes = changed.map((one) => writeOf(one, one.actor.isToken ? originals.get(one.actor.id) : undefined));
  const byScene = Map.groupBy(writes, ({ ledger }) => ledger.actor.token?.parent ?? null);
  const failures = new Map<Ledger, Refusal>();
  const scenes = [...byScene.keys()].filter((scene) => scene !== null);
  // Tokens before their originals.
  for (const scene of [...scenes, null]) {
    const together = byScene.get(scene) ?? [];
    const present = together.filter(({ ledger }) => isInWorld(ledger.actor) || ledger.actor.pack);
    await writeTogether(present, scene);
    for (const write of together) {
      const { ledger, system } = write;
      const isPresent = isInWorld(ledger.actor) || ledger.actor.pack;
      if (isPresent && !hasLanded(write)) await saveUndiffed(ledger.actor, system).catch(console.warn);
      if (hasLanded(write)) continue;
      const names = namesOf(ledger.actor);
      failures.set(ledger, new Refusal(isPresent ? "POOL.Refusal.NotSaved" : "POOL.Refusal.ActorGone", names));
    }
  }
  for (const ledger of ledgers) {
    if (!failures.has(ledger)) for (const { hook, detail } of ledger.news) announceByHook(hook, detail);
  }
  return failures;
}

/** Throws a Refusal if it could not be saved. */
export async function saveLedger(ledger: Ledger): Promise<void> {
  const failure = (await saveLedgers([ledger])).get(ledger);
  if (failure) throw failure;
}

/** One ledger for each actor, made when first asked for. */
export class Ledgers extends Map<Actor, Ledger> {
  of(actor: Actor): Ledger {
    const ledger = this.get(actor) ?? new Ledger(actor);
    this.set(actor, ledger);
    return ledger;
  }

  save(): Promise<Map<Ledger, Refusal>> {
    return saveLedgers([...this.values()]);
  }
}
