import { expect, test } from "vitest";
import { CORES } from "../harness/index.ts";
import { feat, openPdb6 } from "./table.ts";

const ARMOR = [
  feat("Vest", { kind: "equipment", boost: "defense", grade: 1 }),
  feat("Plate", { kind: "equipment", boost: "defense", grade: 2, stops: ["physical"] }),
  feat("Insulated", { kind: "trait", trait: "resistance", stops: ["energy"] }),
];

test.each(CORES)(
  "a condition agrees on the token, the sheet and the actions, wherever it is set, on v%i",
  async (core) => {
    const { gm } = await openPdb6({ core, scene: true });
    await gm.open("Ada");
    const chip = gm.sheet.locator("[data-action=condition][data-id=stunned]");
    const toggleOnToken = () =>
      gm.run(() =>
        who("Ada")
          .toggleStatusEffect("stunned")
          .then(() => null),
      );
    const expectStunned = async (is) => {
      expect(await chip.getAttribute("aria-pressed")).toBe(`${is}`);
      expect(await gm.state("Ada")).toMatchObject({ actions: is ? 2 : 3, icons: is ? ["stunned"] : [] });
    };
    for (const [toggle, is] of [
      [toggleOnToken, true],
      [() => gm.switchCondition("stunned"), false],
      [() => gm.switchCondition("stunned"), true],
      [toggleOnToken, false],
    ]) {
      await toggle();
      await expectStunned(is);
    }

    await gm.update("Ada", { "system.sanity.value": 1 });
    await gm.switchCondition("stunned");
    expect((await gm.notifications()).join()).toContain("Stunned follows from lost Sanity");
    await expectStunned(true);
    await gm.onSheet("harm", '[data-pool=sanity][data-amount="-1"]');
    await expectStunned(false);
  },
);

test("a defensive action protects an ally until its giver's next turn starts", async () => {
  const { gm, player1, player2 } = await openPdb6({ users: ["gm", "player1", "player2"] });
  await gm.startFight("Ada", "Bo", "Guard");
  await player2.open("Bo");
  await player1.open("Ada");
  const shownDefense = () => player2.read(player2.sheet.locator("[data-pool=defense] strong"));
  await player1.roll("combat", [6, 6, 6, 6], { purpose: "guard", adding: { label: "Bo" } });
  expect(await shownDefense()).toBe("3");
  for (const kind of ["halfCover", "fullCover", "shield"]) {
    await player2.begin("defend");
    await player2.submit({ kind });
  }
  expect(await player2.sheet.locator(".pdb-readied").allInnerTexts()).toEqual([
    "Full cover +2",
    "Raised shield +1",
    "Combat +3 from Ada",
  ]);
  expect(await shownDefense()).toBe("5");

  await gm.nextTurn(2);
  expect(await shownDefense()).toBe("3");
  await gm.nextTurn();
  expect(await shownDefense()).toBe("0");
});

test("the GM ticks parts of Defense after the roll, and what was applied follows", async () => {
  const { gm, player1 } = await openPdb6({ users: ["gm", "player1"], items: ARMOR });
  await gm.open("Guard");
  await gm.roll("attack", [6, 6, 4], { adding: { label: "Ada" }, harm: "energy" });
  expect(await gm.readUnfolded()).toContain("Ada Energy −1 Life 4 successes against Defense 3");
  await player1.onCard("apply");
  expect(await player1.card.locator("input").count()).toBe(0);

  await gm.set(gm.card, gm.card.getByLabel("Insulated"), false);
  expect(await gm.state("Ada")).toMatchObject({ life: 4 });
  expect(await player1.read(player1.card.locator(".sp-taken-back"))).toMatch(/^Ada: taken back by Gamemaster .*Life/);
  await gm.unfold();
  await gm.set(gm.card, gm.card.getByLabel("Also inflicts"), "confused");
  await gm.onCard("apply");
  expect(await gm.state("Ada")).toMatchObject({ life: 2, icons: ["confused", "crippled"] });

  await player1.onCard("undo");
  expect(await gm.read(gm.card.locator("[data-slot=target0]"))).toMatch(/^Ada Life.*Undone by Player 1/);
  await gm.onCard("apply");

  await gm.set(gm.card, gm.card.getByLabel("Plate"), true);
  await gm.set(gm.card, gm.card.getByLabel("Other Defense"), 2);
  expect(await gm.read()).toMatch(/Miss.*Ada Defense 4 Vest \+1 \+0 Plate \+2.* Other Defense \+2/);
  expect(await player1.readUnfolded()).toContain("Other Defense +2");
  expect(await gm.state("Ada")).toMatchObject({ life: 4, icons: [] });
});
