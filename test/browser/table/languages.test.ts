import { expect, test } from "vitest";
import { spills } from "../harness/access.ts";
import { openStardust } from "../stardust/table.ts";

test("a GM in Turkish and a player in English share one card, its receipt and its Undo", async () => {
  const { gm, join } = await openStardust({ scene: true, query: { lang: "tr" } });
  const kel = await join("player1", { lang: "en" });
  await gm.open("Guard 1");
  // Capitals need the page's language, or this is ÇEVIKLIK.
  expect(await gm.sheet.innerText()).toContain("ÇEVİKLİK");
  await gm.target("Kel");
  await gm.click(gm.sheet.locator("[data-roll]", { hasText: "İsabet" }).first());
  expect(await gm.read(gm.dialog)).toMatch(/%\d+,\d/);
  expect(await spills(gm.client)).toEqual([]);
  await gm.queueDice(6, 6, 6, 1);
  await gm.submit();

  await kel.onCard("apply");
  expect(await gm.read()).toMatch(/Vuruş.*Yıpranma 0 → 20/);
  expect(await kel.read()).toMatch(/Hit.*Strain 0 → 20/);
  await gm.press(gm.action("undo"));
  expect(await kel.state("Kel")).toEqual([0, 0]);
});
