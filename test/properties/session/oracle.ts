// Keeps its own books, from what users did, what they were told and what their cards show. It shares no code with the
// system and never reads a ledger or a stored receipt.
import assert from "node:assert/strict";
import { FIGHTERS, FRAIL, VICTIMS } from "./stage.ts";
import { HOURLY, Twin } from "./twin.ts";

/** The Strain that the rifle deals, and the Life that an attack takes, by successes. */
const DAMAGE = { Rifle: [0, 5, 5, 20, 20], attack: [0, 1, 1, 2, 2] };

const count = (list, test) => list.filter(test).length;
const isDone = ({ outcome }) => outcome === "done";
const mayBeDone = ({ outcome }) => outcome === "done" || outcome === "unsure";
const isSuccess = (face) => face === 5;
const isWithin = (value, low, high) => low <= value && value <= high;

/** Hurt with recovery added back: time moves the two parts, and never their sum. */
const dealt = ({ hurt, recoveredTo }, pool) => hurt[pool] + ((HOURLY[pool] ?? 0) * recoveredTo) / 3600;

/** The sums that can come of taking one of each entry's amounts. */
function possibleSums(entries): number[] {
  const add = (sums, { amounts }) => [...new Set(sums.flatMap((sum) => amounts.map((amount) => sum + amount)))];
  return entries.reduce(add, [0]);
}

export class Oracle {
  /** Rolled cards by id, as last shown. */
  readonly cards = new Map();
  /** The action behind each receipt that nobody has tried to undo. */
  readonly receipts = new Map();
  /** How much each turn may have bled. */
  readonly #bled: number[][] = [];
  readonly #twins = new Map(Object.keys(FRAIL).map((name) => [name, new Twin(name)]));
  #last;
  #due = [];

  constructor(view) {
    this.#last = view;
  }

  get turns(): number {
    return this.#last.turns;
  }

  /** Starts again from a view that the session itself has tidied. */
  accept(view): void {
    this.#last = view;
    for (const id of this.cards.keys()) if (!view.cards.some((card) => card.id === id)) this.cards.delete(id);
  }

  /** Eve was healed by hand, and nobody will undo what came before. */
  renewEve(): void {
    this.#twins.set("Eve", new Twin("Eve"));
    for (const [id, { frail, hours }] of this.receipts) if (frail === "Eve" || hours) this.receipts.delete(id);
  }

  /**
   * Throws unless `view` follows from the last one and these actions. `isShaky` says that an actor's write failed or
   * that no GM was left, so that what follows a turn or an hour may not have been written.
   */
  check(view, actions, { isAutomatic, isShaky, hasHandover, hasGM }): void {
    this.#due = [];
    this.#checkRolls(view, actions);
    for (const card of view.cards) this.#checkCard(card, actions, isAutomatic);
    for (const action of actions.filter(mayBeDone)) {
      this.#book(action, isDone(action), 1);
      if (action.kind === "undoAll") this.#bookUndo(action, actions);
      if (action.frail) this.#twins.get(action.frail).add(action, isDone(action));
      if (action.hours && view.clock > this.#last.clock) this.#twins.get("Eve").add(action, true);
    }
    this.#bookTurns(view, actions, { isShaky, hasHandover });
    const moved = new Map([["the clock", view.clock - this.#last.clock]]);
    for (const [name, { pools }] of Object.entries(VICTIMS)) {
      const [before, after] = [this.#last.actors[name], view.actors[name]];
      for (const pool of pools) moved.set(`${name}'s ${pool}`, dealt(after, pool) - dealt(before, pool));
    }
    this.#checkSums(moved);
    for (const [name, twin] of this.#twins) twin.check(view.actors[name], view.clock);
    const timePassed = view.clock > this.#last.clock && !isShaky;
    for (const name of Object.keys(VICTIMS)) this.#checkActor(name, view, actions, { timePassed, hasGM });
    for (const action of actions) if (action.receipt) this.receipts.set(action.receipt, action);
    this.#last = view;
  }

  #checkRolls(view, actions): void {
    for (const action of actions.filter(({ kind }) => kind === "roll")) {
      const made = view.cards.filter((card) => card.action === action.number);
      assert.ok(isWithin(made.length, Number(isDone(action)), 1), `roll ${action.number} made ${made.length} cards`);
      const { target, weapon, faces } = action;
      const fresh = { target, weapon, successes: count(faces, isSuccess), rerolls: 0, isApplied: false, isNew: true };
      for (const { id } of made) this.cards.set(id, { id, ...fresh });
    }
  }

  #checkCard(shown, actions, isAutomatic): void {
    const known = this.cards.get(shown.id);
    const asked = (kind) => actions.filter((action) => action.card === shown.id && action.kind === kind);
    const [applies, undos, rerolls] = [asked("apply"), asked("undo"), asked("reroll")];
    const grewBy = (part, list) =>
      assert.ok(
        isWithin(shown[part] - known[part], count(list, isDone), count(list, mayBeDone)),
        `card ${shown.id} went from ${known[part]} to ${shown[part]} ${part}`,
      );
    grewBy("rerolls", rerolls);
    grewBy(
      "successes",
      rerolls.filter(({ lands }) => isSuccess(lands)),
    );

    const mayApply = applies.some(mayBeDone) || (isAutomatic && (known.isNew || rerolls.length > 0));
    const mayUndo = undos.some(mayBeDone) || rerolls.length > 0;
    if (!mayUndo && (known.isApplied || applies.some(isDone)))
      assert.ok(shown.isApplied, `card ${shown.id} lost Apply`);
    if (!mayApply && (!known.isApplied || undos.some(isDone)))
      assert.ok(!shown.isApplied, `card ${shown.id} lost Undo`);

    const damage = ({ isApplied, successes }) => (isApplied ? DAMAGE[known.weapon][successes] : 0);
    const pool = known.weapon === "Rifle" ? "strain" : "life";
    this.#due.push({ to: `${known.target}'s ${pool}`, amounts: [damage(shown) - damage(known)] });
    Object.assign(known, shown, { isNew: false });
  }

  #book(action, isSure: boolean, sign: number): void {
    const { targets = [], pool, amount, hours } = action;
    const owe = (to, moved) =>
      this.#due.push(isSure ? { to, amounts: [moved] } : { to, amounts: [0, moved], unsure: action });
    if (hours) owe("the clock", sign * hours * 3600);
    for (const name of targets as string[]) owe(`${name}'s ${pool}`, sign * amount);
  }

  /** However many ask, a receipt is undone once. */
  #bookUndo(action, actions): void {
    const original = this.receipts.get(action.card);
    const tries = actions.filter(({ card }) => card === action.card);
    if (!original || !tries.some(mayBeDone)) return;
    const isSure = tries.some(isDone);
    this.#book(original, isSure, -1);
    for (const twin of this.#twins.values()) twin.undo(original, isSure);
    this.receipts.delete(action.card);
  }

  /**
   * A turn has bled once while the tracker is past it, and not at all once it is wound back. Where a write failed it may
   * be either, until the tracker passes it again; a GM who takes over may make up for that too.
   */
  #bookTurns({ turns }, actions, { isShaky, hasHandover }): void {
    const action = actions.find(({ kind }) => kind === "turn");
    const isSure = action && isDone(action) && !isShaky;
    const first = action ? this.turns + Math.min(0, action.moves[0]) : turns;
    for (let turn = 0; turn < Math.max(this.#bled.length, turns); turn++) {
      const before = this.#bled[turn] ?? [0];
      const isPassed = first <= turn && turn < Math.max(this.turns, turns);
      const mayBeMadeUp = before.length > 1 && turn >= turns - 2 && (action || hasHandover);
      if (!isPassed && !mayBeMadeUp) continue;
      const after = isPassed && isSure && before.length === 1 ? [Number(turn < turns)] : [0, 1];
      const amounts = after.flatMap((now) => before.map((then) => now - then));
      this.#due.push({ to: `${FIGHTERS[turn % 2]}'s life`, amounts });
      this.#bled[turn] = after;
    }
  }

  #checkSums(moved: Map<string, number>): void {
    const sumsOf = (due, to) => possibleSums(due.filter((entry) => entry.to === to));
    for (const [to, amount] of moved) {
      const sums = sumsOf(this.#due, to);
      assert.ok(sums.includes(amount), `${to} moved by ${amount}, and should have moved by ${sums.join(" or ")}`);
    }
    // Even where its user was never told how it ended, a change lands on all or on none.
    for (const action of new Set(this.#due.flatMap((entry) => entry.unsure ?? []))) {
      const fits = (choice: number): boolean => {
        const due = this.#due.map((one) => (one.unsure === action ? { ...one, amounts: [one.amounts[choice]] } : one));
        return [...moved].every(([to, amount]) => sumsOf(due, to).includes(amount));
      };
      assert.ok(fits(0) || fits(1), `action ${action.number} landed on only some`);
    }
  }

  #checkActor(name, view, actions, { timePassed, hasGM }): void {
    const [before, after] = [this.#last.actors[name], view.actors[name]];
    const { game, owner, status } = VICTIMS[name];
    if (game === "stardust" && timePassed) assert.ok(after.recoveredTo >= view.clock, `${name} is behind the clock`);

    const toggles = actions.filter((action) => action.status && action.target === name && mayBeDone(action));
    const allowed = toggles.map(({ active }) => active);
    if (!toggles.some(isDone)) allowed.push(before.conditions.includes(status));
    const isOn = after.conditions.includes(status);
    assert.ok(allowed.includes(isOn), `${name} ended with ${status} ${isOn}`);
    // With no GM and no owner online, nobody may write an icon.
    if (owner || hasGM) assert.equal(after.icons.includes(status), isOn, `${name}'s icon disagrees with the sheet`);

    assert.equal(new Set(after.harms.map(({ id }) => id)).size, after.harms.length, `${name} has a harm twice`);
    for (const harm of after.harms)
      assert.ok(count(after.harms, ({ tier }) => tier === harm.tier) <= 3, "a track overfilled");
  }
}
