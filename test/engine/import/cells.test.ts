import { expect, test } from "vitest";
import { createActor, done, openStage, ownedBy, rejoinAs, who } from "../stage/world.ts";
import { exported, openLibrary, paste, problemsOf, take } from "./stage.ts";

const NPC = "stardustNpc";

test("a secret section stays secret through a spreadsheet", async () => {
  await openStage();
  const description = '<p>Heals.</p><section class="secret" id="secret-a"><p>It is poison.</p><p>Slow.</p></section>';
  const tonic = await done(Item.create({ name: "Tonic", type: "pdbGear", system: { description } }));
  const rows = await exported(tonic);
  await take(rows);
  expect(tonic.system.description).toBe(description);

  const edited = rows.replace("Heals.", "Heals well.");
  await take(edited);
  expect(tonic.system.description).toMatch(/It is poison.*Slow/);
  expect(tonic.system.description.replace(/<section class="secret".*?<\/section>/g, "")).toBe("<p>Heals well.</p>");
  expect(await exported(tonic)).toBe(edited);
});

test("a player's paste cannot make a feat free or cheaper, and keeps what the GM gave", async () => {
  await openLibrary();
  const type = "pdbCharacter";
  await createActor({ name: "Ada", type, ownership: ownedBy("player1") });
  await take("Ada\nFeats: Marksman [Free: Yes]", type);
  await rejoinAs("player1");
  for (const details of ["Free: Yes", "Discount: 3"])
    expect(await problemsOf(`Ada\nFeats: Veteran [${details}]`, type)).toEqual([expect.stringContaining("GM")]);
  await take(await exported(who("Ada")));
  expect(who("Ada").items.map(({ name, system }) => [name, system.free])).toEqual([["Marksman", true]]);
});

test("a short note is added even if its letters are in another, and a sentence that was written on is not", async () => {
  await openStage();
  const [ada] = await take("Ada\nNotes: Not Armed\nTakes bribes. Often.", NPC);
  await take("Ada\nNotes: Armed\nTakes bribes.", NPC);
  expect(ada.system.notes).toBe("<p>Not Armed</p><p>Takes bribes. Often.</p><p>Armed</p>");
});

test("a second species is pointed out", async () => {
  await openLibrary();
  expect(await paste("Ada\nSpecies: Human, Heavyworlder", NPC)).toMatchObject({
    notes: [{ message: expect.stringContaining("more than one species") }],
  });
});
