import type { Locator } from "playwright-core";

/** The GM screen as one user works it. */
export class Screen {
  constructor(seat) {
    this.seat = seat;
    this.window = seat.page.locator("#sp-screen");
  }

  /** Opens the screen, or closes it. */
  async toggle() {
    await this.seat.client.run(() => document.activeElement.blur());
    await this.seat.key("Shift+G");
  }

  names(): Promise<string[]> {
    return this.window.locator("[data-row=find] > span").allTextContents();
  }

  row(name: string): Locator {
    return this.window.locator("[data-rows] > tr", { has: this.seat.page.getByText(name, { exact: true }) });
  }

  /** The controls that act on one game's ticked rows. */
  bar(game: string): Locator {
    return this.window.locator(`.sp-screen-bar[data-game=${game}]`);
  }

  /** Leaves exactly these rows ticked. */
  async tick(...chosen: string[]) {
    for (const name of await this.names()) await this.row(name).locator("input").setChecked(chosen.includes(name));
    await this.seat.world.settle();
  }

  async deal(game: string, amount: string, kind: string, button = "deal") {
    await this.bar(game).locator("[data-entry=amount]").fill(amount);
    await this.bar(game).locator("[data-entry=kind]").selectOption(kind);
    await this.seat.click(this.bar(game).locator(`[data-bar=${button}]`));
  }

  /** Clicks a button of a game's bar, after opening the fold that holds it. */
  async press(game: string, selector: string) {
    const button = this.bar(game).locator(selector);
    const fold = await button.evaluate((element) => element.closest(".sp-screen-fold[hidden]")?.id);
    if (fold) await this.seat.click(this.bar(game).locator(`[aria-controls=${fold}]`));
    await this.seat.click(button);
  }

  /** Opens one of a game's tools, and the screen first if it is closed. */
  async tool(game: string, id: string) {
    if ((await this.window.count()) === 0) await this.toggle();
    await this.press(game, `[data-tool=${id}]`);
  }
}
