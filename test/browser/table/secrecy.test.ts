import { expect, test } from "vitest";
import { openTable } from "../driver/table.ts";
import { CORES, USER_IDS } from "../harness/index.ts";
import { GAMES, openGame } from "./cast.ts";

const READERS = { public: ["gm", "player1", "player2"], gm: ["gm", "player1"], blind: ["gm"], self: ["player1"] };

/** Those whose page holds anything of the last card: a die, or the words of its result. */
async function readers(seats) {
  const content = await seats[0].run(() => game.messages.contents.at(-1).content);
  const found = [];
  for (const seat of seats) {
    const html = await seat.message.evaluate((card) => card.outerHTML);
    const announced = await seat.page.locator(".sp-announcer").evaluate((region) => {
      const words = region.textContent;
      region.textContent = "";
      return words;
    });
    if (/data-face|sp-result|data-card=/.test(html) || html.includes(content) || announced) found.push(seat.name);
  }
  return found;
}

test.each(CORES)("each mode shows a roll only to those it allows on v%i", async (core) => {
  const { seats, player1 } = await openTable({ core, users: ["gm", "player1", "player2"] });
  for (const [mode, allowed] of Object.entries(READERS)) {
    await player1.chooseMode(mode);
    for (const line of [...GAMES.map(({ command }) => command), "/sd x"]) {
      await player1.say(line);
      expect(await readers(seats), `${line}, ${mode}`).toEqual(allowed);
    }
  }

  await player1.run(() => game.system.api.command("/pdb 3", { mode: "mumble" }));
  expect(await readers(seats)).toEqual(READERS.gm);
});

test.each(GAMES)("a $id sheet shows each ownership level its share", async (played) => {
  const { gm, player2 } = await openGame(played, { users: ["gm", "player2"] });
  const grant = (level) =>
    gm.run(
      ([user, level]) => {
        const system = { biography: "<p>Known to all</p>", notes: "<p>Diary</p>", gmNotes: "<p>Is a spy</p>" };
        return who("Ada").update({ system, ownership: { [user]: level } });
      },
      [USER_IDS.player2, level],
    );

  await grant(1);
  const sheet = await player2.openInPlay("Ada");
  expect(await sheet.innerHTML()).toContain("Known to all");
  expect(await sheet.innerHTML()).not.toMatch(/Diary|Is a spy|data-roll/);
  expect(await sheet.locator("img.sp-portrait").count()).toBe(1);

  await grant(2);
  expect(await sheet.innerHTML()).toContain("Diary");
  expect(await sheet.innerHTML()).not.toContain("Is a spy");
  expect(await sheet.locator(".sp-sheet :is(input, select, [data-roll]):enabled").count()).toBe(0);
  const lastTab = sheet.locator(".sp-tabs button").last();
  await lastTab.click();
  await expect.poll(() => lastTab.getAttribute("aria-current")).toBe("page");

  expect(await (await gm.openInPlay("Ada")).innerHTML()).toContain("Is a spy");
});
