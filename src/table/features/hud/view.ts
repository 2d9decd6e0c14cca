// What the HUD's panel offers for the selected tokens: attacks and damage first, and the rest in two folds.
import { iconPath } from "../../../foundry/system.ts";
import { type GameInfo, nameOf, t } from "../../base/index.ts";
import { modelOf, type Overview } from "../../engine/index.ts";
import type { AmountKind, GamePlay, Prospects, Rollable, Tool } from "../../rolls/index.ts";
import type { Tick } from "../../ui/index.ts";
import { rollablesOf } from "../use/rollables.ts";

const MOST_ATTACKS = 4;
const MOST_TROUBLES = 3;

export interface Offers {
  title: string;
  /** Only when one token is selected, as are `readied` and `troubles`. */
  meters: Overview["meters"];
  readied: Overview["readied"];
  troubles: string[];
  moreTroubles: string[];
  attacks: Rollable[];
  groups: { label: string; rollables: Rollable[] }[];
  kinds: (AmountKind & { canDeal: boolean; canHeal: boolean })[];
  tools: Tool[];
  conditions: (Tick & { img: string })[];
}

/** Overflowing Strain repeats one harm, which would fill the panel. */
const tally = (labels: string[]): string[] =>
  [...Map.groupBy(labels, (label) => label)].map(([label, { length }]) => (length > 1 ? `${label} ×${length}` : label));

/** The rolls of the first who has an attack, so that a mob is not disarmed by the one that was clicked. */
function rollsOf(play: GamePlay, prospects: Map<Actor, Prospects>): Rollable[] {
  let first: Rollable[] = [];
  for (const [actor, { canRoll }] of prospects) {
    const rolls = rollablesOf(play, actor).filter(({ id }) => canRoll(id));
    if (rolls.some(({ isAttack }) => isAttack)) return rolls;
    if (first.length === 0) first = rolls;
  }
  return first;
}

function kindsOf(play: GamePlay, all: Prospects[]): Offers["kinds"] {
  // Only the GM brings back the dead.
  const patients = all.filter(({ isDead }) => !isDead || game.user.isGM);
  return play
    .amounts()
    .map((kind) => ({
      ...kind,
      canDeal: all.some(({ canTake }) => canTake(kind.id)),
      canHeal: patients.some(({ hasLost }) => hasLost(kind.id)),
    }))
    .filter(({ canDeal, canHeal }) => canDeal || canHeal);
}

/** The dead gain no conditions, and can lose those that they have. */
function conditionsOf({ statuses }: GameInfo, actors: Actor[], areDead: boolean): Offers["conditions"] {
  const held = actors.map((actor) => modelOf(actor)?.statusIds() ?? []);
  return statuses
    .filter(({ derived }) => !derived)
    .map(({ id, label, icon }) => ({
      id,
      label: t(label),
      img: iconPath(icon),
      on: held.every((ids) => ids.includes(id)),
    }))
    .filter(({ on }) => on || !areDead);
}

/** Whatever makes sense for at least one of `actors`. The one whose HUD it is comes first. */
export async function offersFor(played: GameInfo, play: GamePlay, actors: [Actor, ...Actor[]]): Promise<Offers> {
  const prospectsOf = await play.hud();
  const prospects = new Map(actors.map((actor) => [actor, prospectsOf(actor)]));
  const all = [...prospects.values()];
  const overview = actors.length === 1 ? modelOf(actors[0])?.overview() : undefined;
  const readied = overview?.readied ?? [];
  const troubles = tally(overview?.troubles ?? []);
  const rolls = rollsOf(play, prospects).filter(({ id }) => !readied.some(({ roll }) => roll?.what === id));
  const attacks = rolls.filter(({ isAttack }) => isAttack).slice(0, MOST_ATTACKS);
  const others = rolls.filter((one) => !attacks.includes(one));
  const areDead = all.every(({ isDead }) => isDead);
  return {
    title: actors.length > 1 ? t("POOL.Hud.Several", { count: actors.length }) : nameOf(actors[0]),
    meters: overview?.meters ?? [],
    readied,
    troubles: troubles.slice(0, MOST_TROUBLES),
    moreTroubles: troubles.slice(MOST_TROUBLES),
    attacks,
    groups: [...Map.groupBy(others, ({ group }) => group)].map(([label, rollables]) => ({ label, rollables })),
    kinds: kindsOf(play, all),
    tools: play.tools().filter(({ id, hud }) => hud && all.some(({ hasUseFor }) => hasUseFor(id))),
    conditions: conditionsOf(played, actors, areDead),
  };
}
