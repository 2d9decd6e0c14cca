import { expect, test } from "vitest";
import { isQuick } from "../../quick.ts";
import { CORES } from "../harness/index.ts";
import { openStardust } from "./table.ts";

const HIT = [6, 6, 6, 1];

test.each(isQuick ? [13] : CORES)(
  "a fight from first shot to a death, the last blow undone, first aid and a night's sleep, on v%i",
  async (core) => {
    const { gm, player1: kel } = await openStardust({
      core,
      users: ["gm", "player1"],
      scene: true,
      kel: { stress: { value: 81 } },
    });
    await gm.startFight("Kel", "Guard 1", "Guard 2", "Guard 3");
    await gm.open("Guard 1");
    await gm.target("Kel");
    await gm.attack(...HIT);
    await kel.card.getByRole("textbox").fill("Hole in the arm");
    await kel.click(kel.action("apply"));
    expect(await kel.state("Kel")).toEqual([81, 20, "major Hole in the arm"]);

    await kel.open("Kel");
    await kel.target("Guard 2");
    const isDown = () =>
      gm.run(() => [who("Guard 2").statuses.has("dead"), game.combat.combatants.getName("Guard 2").isDefeated]);
    for (let shot = 1; shot <= 5; shot++) {
      await kel.attack(...HIT);
      expect(await kel.action("apply").count()).toBe(0);
      if (shot === 5)
        expect(await gm.readUnfolded()).toMatch(/moved up[^]*Strain 80 → 100[^]*overfills the critical track: Dead/);
      await gm.press(gm.action("apply"));
    }
    expect(await isDown()).toEqual([true, true]);
    await gm.press(gm.action("undo"));
    expect(await isDown()).toEqual([false, false]);
    expect(await gm.state("Guard 2")).toEqual([
      0,
      80,
      "major Bullet wound",
      "major Bullet wound",
      "minor Winded",
      "major Bullet wound",
      "critical Body giving out",
      "critical Bullet wound",
    ]);
    for (const name of ["Guard 1", "Guard 3", "Guard"]) expect(await gm.state(name)).toEqual([0, 0]);

    await gm.endFight();
    await kel.target();
    await kel.queueDice(6, 5, 4, 1);
    await kel.shiftClick(kel.sheet.locator("[data-roll=firstAid]"));
    await kel.press(kel.action("apply"));
    expect(await kel.state("Kel")).toEqual([81, 17, "major Hole in the arm"]);

    await gm.press(gm.page.getByRole("button", { name: "Rest and recover" }));
    await gm.click(gm.dialog.getByRole("button", { name: "A night's sleep" }));
    await gm.submit();
    expect(await kel.state("Kel")).toEqual([24, 0, "major Hole in the arm"]);
  },
);
