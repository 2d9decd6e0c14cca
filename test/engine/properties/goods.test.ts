// No run of gifts, uses, failed writes, reloads and Undo changes how much there is of anything, except by use.
import { expect, test, vi } from "vitest";
import { GAMES, gift, give, openCamp, spend } from "../goods/stage.ts";
import { send } from "../stage/intents.ts";
import { done, rejoinAs, who } from "../stage/world.ts";

const HOLDERS = ["Ada", "Bo", "Guard 1", "Guard 2", "Party stash"];
const THINGS = ["Stim", "Kit", "Key", null];
const RUNS = Number(process.env.GOODS_RUNS ?? 2);
const STEPS = 80;

function seeded(seed) {
  const next = () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;
  return { chance: (odds) => next() < odds, pick: (all) => all[Math.floor(next() * all.length)] };
}

/** Counted from the documents alone. A kit is counted by its uses. */
function totals() {
  const all = { credits: 0, Stim: 0, Key: 0, Kit: 0, kitUses: 0 };
  for (const actor of HOLDERS.map(who)) {
    all.credits += actor.system.credits;
    for (const { name, system } of actor.items) {
      all[name] += system.quantity;
      if (name === "Kit") all.kitUses += system.quantity * 3 - system.charges.used;
    }
  }
  return all;
}

const transfers = () =>
  game.messages.contents.flatMap((card) => card.system.transfers.map((transfer) => ({ card, transfer })));

/** `uses` has what each card was posted to use up. Those that say they stand are all that may be missing. */
function lessUses(start, uses) {
  const standing = [...uses].filter(([id]) => game.messages.get(id).system.transfers[0].state === "made");
  const spent = (what) => standing.filter(([, used]) => used === what).length;
  return { ...start, Stim: start.Stim - spent("Stim"), kitUses: start.kitUses - spent("Kit") };
}

function actions({ pick }, uses) {
  function someGift() {
    const what = pick(THINGS);
    const holds = (name) => (what ? who(name).items.getName(what) : who(name).system.credits > 0);
    const from = pick(HOLDERS.filter(holds)) ?? "Ada";
    return gift(from, what, pick([1, 1, 1, 2, 5]), pick(HOLDERS.filter((name) => name !== from)));
  }
  function press(intent) {
    const chosen = pick(transfers());
    return (
      chosen &&
      send(intent, { message: chosen.card.id, transfer: chosen.transfer.id }, { from: pick(["gm2", "player1"]) })
    );
  }
  async function use() {
    const [what, amount] = pick([
      ["Stim", { count: 1 }],
      ["Kit", { charges: 1 }],
    ]);
    const holder = pick(HOLDERS.filter((name) => who(name).items.getName(what)));
    const before = game.messages.size;
    if (holder) await done(spend(holder, what, amount)).catch(({ reason }) => expect(reason).toBeDefined());
    if (game.messages.size > before) uses.set(game.messages.contents.at(-1).id, what);
  }
  return [
    () => give(someGift()),
    () => give(someGift()),
    () => give(someGift(), { from: pick(["player1", "player2"]) }),
    () => give([someGift(), someGift()]),
    use,
    () => press("undoTransfer"),
    () => press("retryTransfer"),
  ];
}

const cases = GAMES.flatMap((played) => Array.from({ length: RUNS }, (_, run) => ({ ...played, seed: run + 1 })));

test.each(cases)("$id, seed $seed", async ({ seed, ...played }) => {
  await openCamp(played, { core: seed % 2 ? 13 : 14 });
  await send("makeStash", {});
  vi.spyOn(console, "warn").mockImplementation(() => {});
  const random = seeded(seed * 7919 + played.id.length);
  const [start, uses, seen] = [totals(), new Map(), new Set()];

  for (let step = 0; step < STEPS; step++) {
    // Now a sound line, now a bad one, now one lost write, now a line that goes dead part of the way.
    let writesLeft = random.pick([1, 2, 2, 3, 4]);
    const failing = random.pick([
      () => false,
      () => random.chance(0.3),
      () => writesLeft-- === 0,
      () => writesLeft-- <= 0,
    ]);
    preview.faults.failWrite = failing;
    await random.pick(actions(random, uses))();
    preview.faults.failWrite = () => false;

    const isOpen = transfers().some(({ transfer }) => ["due", "undoing"].includes(transfer.state));
    for (const { transfer } of transfers()) seen.add(transfer.state);
    for (const [what, total] of Object.entries(totals())) expect(total, what).toBeLessThanOrEqual(start[what]);
    // An open transfer is left now and then, for the next action to find.
    if (isOpen && random.chance(0.3)) continue;
    if (isOpen) await (random.chance(0.15) ? rejoinAs("gm") : send("settle", ""));
    expect(totals(), `step ${step}`).toEqual(lessUses(start, uses));
  }
  expect([...seen]).toEqual(expect.arrayContaining(["due", "made", "undone"]));
});
