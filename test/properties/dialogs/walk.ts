// Random paths through a roll dialog of either game. It all runs in the page, where a step takes milliseconds.
import { expect } from "vitest";

export interface Walk {
  /** The name of a token or an actor. */
  actor: string;
  /** What `api.roll` takes, to open the dialog that is walked. */
  what: string;
  /** The same for the fresh dialog, if that can be made to show the same from another start. */
  freshFrom?: string;
  /** The id of an opposed check's card. The dialog is then opened to answer a copy of it, and `what` is not used. */
  answering?: string;
  seed: number;
  steps: number;
  /** A selector for a tick or button, which is pressed after those steps. */
  lastly?: string;
}

/**
 * Sent to the page, so it uses nothing from outside. It changes any named control and presses any `data-action`. A
 * button with a `data-uuid` is an entry of a list: it drops that entry, and a select with that option adds it.
 */
async function walkInPage({ actor: name, what, freshFrom = what, answering, seed, steps, lastly }: Walk) {
  const MOST_SETTINGS = 60;
  const { api } = game.system;
  const actor = game.scenes.active?.tokens.getName(name)?.actor ?? game.actors.getName(name);

  let state = Math.imul(seed, 0x9e3779b1);
  function pick(choices) {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return choices[Math.floor((state / 2 ** 32) * choices.length)];
  }

  async function quiet() {
    do await scheduler.postTask(() => {});
    while (preview.activity.pending > 0);
  }

  const dialog = () => document.querySelector(".application:has(.sp-panel)");
  const all = (selector) => [...dialog().querySelectorAll(`.sp-panel-body :is(${selector}):enabled`)];
  const controls = () => all("input[name], select[name]");
  const entries = () => all("[data-action][data-uuid]");
  const isTick = ({ type }) => type === "checkbox" || type === "radio";
  const keyOf = (control) => (isTick(control) ? `${control.name}=${control.value}` : control.name);
  const valueOf = (control) => (isTick(control) ? control.checked : control.value);
  const offers = ({ options }, value) => !options || [...options].some((option) => option.value === value);

  const shown = () => ({
    values: Object.fromEntries(controls().map((control) => [keyOf(control), valueOf(control)])),
    entries: entries().map(({ dataset }) => dataset.uuid),
    words: dialog().textContent.replace(/\s+/g, " "),
  });

  /** Ticks and buttons take no value. */
  function use(control, value?) {
    if (isTick(control) || control.matches("[data-action]")) control.click();
    else {
      control.value = value;
      for (const type of ["input", "change"]) control.dispatchEvent(new Event(type, { bubbles: true }));
    }
    return quiet();
  }

  function valuesFor(control) {
    if (control.options) return [...control.options].filter(({ disabled }) => !disabled).map(({ value }) => value);
    if (!control.hasAttribute("data-number")) return ["", "Words"];
    const [min, max] = [control.getAttribute("min") ?? -Infinity, control.getAttribute("max") ?? Infinity];
    const numbers = [-1, 0, 1, 2, 3, 5].filter((number) => number >= Number(min) && number <= Number(max));
    return [...numbers.map(String), ...(control.hasAttribute("data-optional") ? [""] : []), control.value];
  }

  /** Each name is as likely as any other, however many buttons share it. */
  async function takeStep() {
    const groups = Map.groupBy([...controls(), ...all("[data-action]")], (one) => one.name || one.dataset.action);
    const [group, members] = pick([...groups]);
    const control = pick(members);
    const value = isTick(control) || !control.name ? undefined : pick(valuesFor(control));
    const step = `${group}: ${value ?? control.dataset.uuid ?? control.value}`;
    await use(control, value);
    return step;
  }

  /** The next control to use on the way to `wanted`, from the top down, and its value. */
  function nextSetting(wanted) {
    for (const control of controls()) {
      const value = wanted.values[keyOf(control)];
      const isSettable = control.type === "radio" ? value : value !== undefined && offers(control, value);
      if (isSettable && value !== valueOf(control)) return [control, value];
    }
    const stray = entries().find(({ dataset }, at) => dataset.uuid !== wanted.entries[at]);
    if (stray) return [stray];
    const missing = wanted.entries[entries().length];
    const list = missing && controls().find((control) => control.options && offers(control, missing));
    return list ? [list, missing] : null;
  }

  async function answer() {
    const { id } = await ChatMessage.create(game.messages.get(answering).toObject());
    const button = () => document.querySelector(`#chat [data-message-id="${id}"] [data-card-action=answer]`);
    while (!button()) await quiet();
    button().click();
    while (!dialog()) await quiet();
    // The writer loads the card's edits after the dialog has closed.
    while (dialog() || !game.messages.get(id).system.data.answer) await quiet();
  }

  const problemsShown = () => dialog()?.querySelector(".sp-problems").textContent.trim() ?? "";

  /** Fills in a new dialog and rolls. Whatever that spent is given back, so that the next starts alike. */
  async function rollAfter(start, fillIn) {
    const before = game.messages.size;
    const rolling = (answering ? answer() : api.roll(actor, start, { dialog: true })).then(() => true);
    while (!dialog()) if (await Promise.race([rolling, quiet()])) throw new Error(`${start} opened no dialog`);
    await quiet();
    await fillIn();
    const seen = shown();
    // Defend leads on to the roll dialog, which is confirmed as it opens.
    for (let confirmed; dialog() && dialog() !== confirmed; await quiet()) {
      confirmed = dialog();
      confirmed.querySelector("[type=submit]").click();
      // It stays open while what it calls is loading.
      while (dialog() === confirmed && !problemsShown()) await quiet();
    }
    const problems = problemsShown();
    if (dialog()) await foundry.applications.instances.get(dialog().id).close({ animate: false });
    await rolling;
    const posted = game.messages.contents.slice(before);
    const cards = posted.map(({ type, whisper, blind, system }) => ({
      type,
      whisper,
      blind,
      data: system.toObject().data,
      applied: system.receipts.map(({ stamp }) => stamp),
    }));
    for (const message of posted.toReversed()) {
      await api.undo(message);
      await message.delete();
    }
    return { ...seen, problems, cards };
  }

  const { randomUniform } = CONFIG.Dice;
  CONFIG.Dice.randomUniform = () => 0.25;
  try {
    const path = [];
    const walked = await rollAfter(what, async () => {
      while (path.length < steps) path.push(await takeStep());
      if (lastly) await use(dialog().querySelector(lastly));
    });
    const fresh = await rollAfter(freshFrom, async () => {
      for (let made = 0; made < MOST_SETTINGS && nextSetting(walked); made++) await use(...nextSetting(walked));
    });
    return { path, walked, fresh };
  } finally {
    CONFIG.Dice.randomUniform = randomUniform;
  }
}

/**
 * Changes a dialog at random and rolls. A fresh dialog, set straight to the values that it ended on, must then read
 * the same and post the same cards from the same dice. Gives those cards. `client` is a tab with no dialog open.
 */
export async function expectSameByAnyPath(client, walk: Walk) {
  const { path, walked, fresh } = await client.run(walkInPage, walk);
  expect(walked, `${JSON.stringify(walk)}\n${path.join("\n")}\n`).toEqual(fresh);
  return walked.cards;
}
