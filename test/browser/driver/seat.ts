import type { Locator } from "playwright-core";
import type { Client, World } from "../harness/index.ts";
import { Screen } from "./screen.ts";

/** One user's hands and eyes, in either game. Every step waits until all clients are quiet. */
export class Seat {
  constructor(world: World, client: Client) {
    const { page, id, name } = client;
    Object.assign(this, { world, client, page, id, name });
    // The newest of each.
    this.sheet = page.locator(".application:has(.sp-sheet)").last();
    this.dialog = page.locator(".application:has(.sp-panel)").last();
    this.card = page.locator("#chat .sp-card").last();
    this.message = page.locator("#chat [data-message-id]").last();
    this.screen = new Screen(this);
  }

  async step<T>(work: Promise<T>): Promise<T> {
    const result = await work;
    await this.world.settle();
    return result;
  }

  /** Runs a function in the page, where `who("Guard 2")` is the actor of that token or name. */
  run(work, argument?) {
    return this.step(this.client.run(work, argument));
  }

  reload() {
    return this.step(this.client.reload());
  }

  /** A tab waits twice for its user's leading tab to answer, and then takes its place. */
  async losePatience() {
    for (let wait = 0; wait < 2; wait++) await this.step(this.client.endTimers(2000));
  }

  queueDice(...faces) {
    return this.client.queueDice(...faces);
  }

  notifications() {
    return this.client.notifications();
  }

  // Controls

  click(control: Locator, options?) {
    return this.step(control.click(options));
  }

  /** A roll's button skips its dialog, and a token joins the selection. */
  shiftClick(control: Locator) {
    return this.click(control, { modifiers: ["Shift"] });
  }

  /** The second click lands on whatever the first one has drawn. */
  async doubleClick(control: Locator, { shift = false } = {}) {
    const { keyboard, mouse } = this.page;
    await control.hover();
    if (shift) await keyboard.down("Shift");
    for (const clickCount of [1, 2]) {
      await mouse.down({ clickCount });
      await this.step(mouse.up({ clickCount }));
    }
    if (shift) await keyboard.up("Shift");
  }

  /** Clicks whether or not the control is in view. */
  clickUnseen(control: Locator) {
    return this.step(control.evaluate((element) => element.click()));
  }

  /** Presses Enter on a control, which a window may cover. */
  press(control: Locator) {
    return this.step(control.press("Enter"));
  }

  key(key: string) {
    return this.step(this.page.keyboard.press(key));
  }

  /** Moves the focus with the keyboard alone, in at most `most` steps, and presses `key` there. */
  async tabTo(selector: string, { key = "Enter", step = "Tab", most = 120 } = {}) {
    for (let steps = 0; steps <= most; steps++) {
      const isThere = await this.client.run((selector) => document.activeElement.matches(selector), selector);
      if (isThere) return this.key(key);
      await this.page.keyboard.press(step);
    }
    throw new Error(`${step} never reached ${selector}`);
  }

  /** Opens a window's fold, if it hides this control. */
  async reveal(control: Locator) {
    const isFolded = await control.first().evaluate((element) => !!element.closest(".sp-more:not([open])"));
    if (isFolded) await this.click(control.first().locator("xpath=ancestor::details[last()]/summary"));
  }

  async choose(list: Locator, option) {
    await this.reveal(list);
    return this.step(list.selectOption(option));
  }

  /** Leaves the focus in the box. */
  async fill(box: Locator, text) {
    await this.reveal(box);
    return this.step(box.fill(`${text}`));
  }

  /** Fills a box, and leaves it with `key`. */
  async type(box: Locator, text, key = "Tab") {
    await box.fill(`${text}`);
    await this.step(box.press(key));
  }

  /** Sets a control of any kind, given by its name in `scope` or by a locator. */
  async set(scope: Locator, which: string | Locator, value, { stay = false } = {}) {
    const control = typeof which === "string" ? scope.locator(`[name="${which}"]`) : which;
    await this.reveal(control);
    const type = await control.first().evaluate((element) => element.type);
    if (type === "select-one") await control.selectOption(value);
    else if (typeof value === "boolean") await control.setChecked(value);
    else if (type === "radio" || type === "checkbox") await control.and(scope.locator(`[value="${value}"]`)).click();
    else {
      await control.fill(`${value}`);
      if (!stay) await control.blur();
    }
    await this.world.settle();
  }

  /** Fills in a window's controls by name, and presses its main button. */
  async submit(values = {}, window = this.dialog) {
    for (const [name, value] of Object.entries(values)) await this.set(window, name, value, { stay: true });
    await this.click(window.locator("[type=submit]"));
  }

  /** The words shown, on one line. */
  async read(part = this.card): Promise<string> {
    return (await part.innerText()).replace(/\s+/g, " ");
  }

  // Windows

  /** Closes every window, or those that hold a match of `selector`. */
  closeAll(selector = "*") {
    return this.run((selector) => closeWindows(selector), selector);
  }

  /** Opens an actor's sheet as the only window. */
  open(name: string) {
    return this.run(async (name) => {
      await closeWindows();
      await who(name).sheet.render({ force: true });
    }, name);
  }

  /** The same in play mode, though a blank sheet opens in Edit. */
  async openInPlay(name: string): Promise<Locator> {
    await this.open(name);
    for (const toggle of await this.sheet.locator("[data-action=toggleEditing][aria-pressed=true]").all()) {
      await this.press(toggle);
    }
    return this.sheet;
  }

  /** Clicks a button of the open sheet by its `data-action`, and any more of a selector. */
  onSheet(action: string, more = "") {
    return this.click(this.sheet.locator(`[data-action=${action}]${more}`).first());
  }

  /** Switches a condition on the open sheet, whose list shows only those that are on until it is unfolded. */
  async switchCondition(id: string) {
    const button = this.sheet.locator(`.sp-conditions [data-id="${id}"]`);
    if (!(await button.isVisible())) await this.click(this.sheet.locator(".sp-conditions summary"));
    await this.click(button);
  }

  /** Drops a world item made from `data` on the open sheet. */
  async drop(data) {
    const create = async (data) => (await Item.create({ ...data, ownership: { default: 2 } })).uuid;
    const uuid = await this.step(this.world.gm.run(create, data));
    const dataTransfer = await this.page.evaluateHandle((uuid) => {
      const transfer = new DataTransfer();
      transfer.setData("text/plain", JSON.stringify({ type: "Item", uuid }));
      return transfer;
    }, uuid);
    await this.step(this.sheet.locator(".sp-sheet").dispatchEvent("drop", { dataTransfer }));
  }

  /** Shows a tab of the sidebar. */
  show(tab: string) {
    return this.run((tab) => void ui[tab].activate(), tab);
  }

  // Chat

  /** Sends a line of chat, whose dice show `faces` if those are given. */
  async say(line: string, faces?) {
    if (faces) await this.queueDice(faces);
    await this.step(this.client.say(line));
  }

  cardOf(id: string): Locator {
    return this.page.locator(`#chat [data-card="${id}"]`);
  }

  cardWith(text: string): Locator {
    return this.page.locator("#chat .sp-card", { hasText: text }).last();
  }

  /** The newest card, found by its id so that later cards do not take its place. */
  async keepCard(): Promise<Locator> {
    return this.cardOf(await this.card.getAttribute("data-card"));
  }

  /** A card's buttons of one kind. */
  action(name: string, card = this.card): Locator {
    return card.locator(`[data-card-action=${name}]`);
  }

  /** Clicks the first of those that is not folded away. */
  onCard(name: string, card = this.card) {
    return this.click(this.action(name, card).filter({ visible: true }).first());
  }

  /** Opens the closed part of a card, with the keyboard since a window may cover it. */
  async unfold(card = this.card) {
    const fold = card.locator("summary, button[data-fold]").last();
    const isOpen = await fold.evaluate((one) => one.closest("details")?.open ?? one.ariaExpanded === "true");
    if (!isOpen) await this.press(fold);
  }

  /** All the words of a card, once its fold is open. */
  async readUnfolded(card = this.card): Promise<string> {
    await this.unfold(card);
    return this.read(card);
  }

  /** The faces that count. */
  faces(card = this.card): Promise<number[]> {
    return card
      .locator(".sp-die:not(.sp-earlier *)")
      .evaluateAll((dice) => dice.map((die) => Number(die.dataset.face)));
  }

  /** Sends the writer a request as a user could from the console. */
  sendIntent(intent: string, input) {
    return this.run(
      (packet) => game.socket.emit(`system.${game.system.id}`, { ...packet, key: foundry.utils.randomID() }),
      { intent, input },
    );
  }

  // Tokens and turns

  token(name: string): Locator {
    return this.page.locator(`.token[data-name="${name}"]`);
  }

  target(...names: string[]) {
    return this.run(
      (names) => void canvas.tokens.setTargets(names.map((name) => canvas.scene.tokens.getName(name).id)),
      names,
    );
  }

  closeHud() {
    return this.run(async () => void (await canvas.tokens.hud.close()));
  }

  async openHud(name: string): Promise<Locator> {
    await this.closeHud();
    await this.click(this.token(name), { button: "right" });
    return this.page.locator("#token-hud");
  }

  /** A control of the open HUD's panel, after opening the fold that holds it. */
  async onHud(selector: string, options?): Promise<Locator> {
    const control = this.page.locator(`.sp-hud ${selector}`, options);
    const fold = await control.first().evaluate((element) => element.closest(".sp-hud-fold[hidden]")?.id);
    if (fold) await this.click(this.page.locator(`.sp-hud [aria-controls=${fold}]`));
    return control;
  }

  async typeIntoBar(name: string, bar: "bar1" | "bar2", text: string) {
    await this.type((await this.openHud(name)).locator(`[name=${bar}]`), text, "Enter");
  }

  /** Each token's value of one pool, by the token's name. */
  pools(pool: string) {
    return this.client.run(
      (pool) =>
        Object.fromEntries(game.scenes.active.tokens.map(({ name, actor }) => [name, actor.system[pool].value])),
      pool,
    );
  }

  /** Starts a fight with these taking turns in this order. */
  startFight(...names: string[]) {
    return this.run(async (names) => {
      const scene = game.scenes.active;
      const combat = await Combat.create({ scene: scene?.id ?? null, active: true });
      const combatants = names.map((name, index) => ({
        actorId: who(name).id,
        tokenId: scene?.tokens.getName(name)?.id,
        sceneId: scene?.tokens.getName(name)?.parent.id,
        initiative: names.length - index,
      }));
      await combat.createEmbeddedDocuments("Combatant", combatants);
      await combat.startCombat();
    }, names);
  }

  async nextTurn(times = 1) {
    for (let turn = 0; turn < times; turn++) await this.run(async () => void (await game.combat.nextTurn()));
  }

  endFight() {
    return this.run(async () => void (await game.combat.delete()));
  }

  trackerRow(name: string): Locator {
    return this.page.locator("#combat li.combatant", { hasText: name });
  }

  // The world

  update(name: string, changes) {
    return this.run(async ({ name, changes }) => void (await who(name).update(changes)), { name, changes });
  }

  setting(key: string, value) {
    return this.run(({ key, value }) => game.settings.set(game.system.id, key, value), { key, value });
  }

  /** Picks `public`, `gm`, `blind` or `self` in this version's own setting. */
  chooseMode(mode: string) {
    const setting = this.world.core >= 14 ? ["messageMode", mode] : ["rollMode", `${mode}roll`];
    return this.run((setting) => game.settings.set("core", ...setting), setting);
  }
}
