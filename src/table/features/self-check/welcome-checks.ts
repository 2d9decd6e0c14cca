import { SYSTEM_ID } from "../../../foundry/system.ts";
import { renderTemplate } from "../../../foundry/templates.ts";
import { Tour, tourCalled } from "../../../foundry/tours.ts";
import { games, playedGames } from "../../base/index.ts";
import { listTours, sampleCharacter, tourOf } from "../setup/tours.ts";
import { expectPresent, expectSame } from "./expect.ts";
import { create, createMessage } from "./scratch.ts";

export const welcomeChecks = {
  async Welcome() {
    const message = await createMessage({ content: await renderTemplate("table/welcome", {}) });
    expectPresent((await message.renderHTML()).querySelector(".sp-welcome button[data-guide]"), "button[data-guide]");
  },

  async Tours() {
    await listTours();
    for (const played of playedGames()) {
      expectSame(expectPresent(tourCalled(played.id), "game.tours").config.display, true);
      const sample = expectPresent(await sampleCharacter(played), `${played.id}-characters`);
      const actor = await create("Actor", sample.toObject());
      const tour = await tourOf(played, "selfCheck", () => actor);
      Tour.activeTour?.exit();
      try {
        for (const [index, { id }] of tour.config.steps.entries()) {
          await (index === 0 ? tour.start() : tour.next());
          const selector = expectPresent(tour.currentStep?.selector, `${played.id}: ${id}`);
          expectSame([id, tour.targetElement?.matches(selector)], [id, true]);
        }
      } finally {
        tour.exit();
        await tour.reset();
      }
    }
  },

  CompendiumRows() {
    for (const { id } of games) {
      const selector = `.directory-item[data-pack^="${SYSTEM_ID}.${id}-"]`;
      const row = expectPresent(ui.compendium.element.querySelector(selector), selector);
      const isPlayed = playedGames().some((played) => played.id === id);
      expectSame(getComputedStyle(row).display !== "none", isPlayed);
    }
  },
};
