// Undo of a change that others have followed.
import { expect, test } from "vitest";
import { deal, order, undo } from "../stage/intents.ts";
import { advance, HOUR, passTime } from "../stage/time.ts";
import { who } from "../stage/world.ts";
import { harms, openStardust, stateOf } from "./cast.ts";

const hurt = (amounts) => deal(who("Kel"), amounts);

test("a threshold's harm passes to the later blow that still crosses it", async () => {
  await openStardust({ kel: { strain: { value: 25 } } });
  const [first, small, large] = [await hurt({ strain: 8 }), await hurt({ strain: 2 }), await hurt({ strain: 6 })];
  await undo(first);
  expect(stateOf("Kel")).toEqual([0, 33, "minor Winded"]);
  await undo(large);
  expect(stateOf("Kel")).toEqual([0, 27]);
  await undo(small);
  expect(stateOf("Kel")).toEqual([0, 25]);
});

test("a harm is not restored to a track that has filled since", async () => {
  await openStardust({ kel: { harms: harms("critical", 3) } });
  const removal = await order(who("Kel"), "stardust.removeHarm", { id: "critical0" });
  const later = await order(who("Kel"), "stardust.blow", { harm: { tier: "critical", name: "New" } });
  await expect(undo(removal)).rejects.toThrow("track is full");
  expect(stateOf("Kel").slice(2)).toEqual(["critical Old critical 1", "critical Old critical 2", "critical New"]);
  await undo(later);
  await undo(removal);
  expect(stateOf("Kel").slice(2)).toEqual([0, 1, 2].map((at) => `critical Old critical ${at}`));
});

test("undoing a blow and then the rest that healed it leaves nothing", async () => {
  await openStardust();
  const [blow, rest] = [await hurt({ stress: 5, strain: 18 }), await passTime(8)];
  expect(stateOf("Kel")).toEqual([0, 10]);
  await undo(blow);
  await undo(rest);
  expect(stateOf("Kel")).toEqual([0, 0]);
});

test("whoever was hurt after a span that is undone recovers in the next one", async () => {
  await openStardust();
  const mistake = await passTime(80);
  await hurt({ strain: 25 });
  await undo(mistake);
  await passTime(8);
  expect(stateOf("Kel")).toEqual([0, 17]);
});

test("hours recovered before a rewind are not recovered again after a span is undone", async () => {
  await openStardust({ kel: { strain: { value: 20 } } });
  for (const hours of [2, -2]) await advance(hours * HOUR);
  await undo(await passTime(2));
  await passTime(2);
  expect(stateOf("Kel")).toEqual([0, 18]);
});
