// Whom a command rolls for when it names nobody.
import { expect, onTestFinished, test } from "vitest";
import { command } from "../stage/cards.ts";
import { createActor, done, notices, openStage, ownedBy, placeTokens, rejoinAs, who } from "../stage/world.ts";

const GAMES = [
  { hero: "stardustCharacter", foe: "stardustNpc", stranger: "pdbCharacter", line: "/sd per" },
  { hero: "pdbCharacter", foe: "pdbEnemy", stranger: "stardustCharacter", line: "/pdb agility" },
];

function select(...names) {
  const { tokens } = canvas;
  tokens.controlled = names.map((name) => canvas.scene.tokens.getName(name).object);
  onTestFinished(() => void (tokens.controlled = []));
}

const speakers = () => game.messages.map(({ speaker }) => speaker.alias);

test.each(GAMES)("$line is for a player's only character of that game", async ({ hero, foe, stranger, line }) => {
  await openStage();
  const ownership = ownedBy("player1");
  await createActor({ name: "Ada", type: hero, ownership });
  await createActor({ name: "Dog", type: foe, ownership });
  await createActor({ name: "Visitor", type: stranger, ownership });
  await expect(command(line), "the GM plays nobody").rejects.toThrow(/select a/i);
  await rejoinAs("player1");
  expect((await command(line)).system.actor).toBe(who("Ada").uuid);

  await rejoinAs("gm");
  await createActor({ name: "Cy", type: hero, ownership });
  await rejoinAs("player1");
  await expect(command(line), "one of two").rejects.toThrow(/select a/i);
  await done(game.user.update({ character: who("Cy").id }));
  expect((await command(line)).system.actor).toBe(who("Cy").uuid);
});

test.each(GAMES)("$line rolls for each selected token of its game", async ({ foe, stranger, line }) => {
  await openStage();
  await createActor({ name: "Guard", type: foe });
  await createActor({ name: "Visitor", type: stranger });
  await placeTokens(["Guard"], ["Guard"], ["Guard"], ["Visitor"]);
  select("Guard 1", "Visitor", "Guard 2", "Guard 3");
  expect(await command(line)).toBe(game.messages.contents[0]);
  expect(speakers()).toEqual(["Guard 1", "Guard 2", "Guard 3"]);

  await expect(command(`${line} q4`)).rejects.toThrow("q4");
  expect(notices()).toHaveLength(1);
  await command(line.replace(/ .*/, " help"));
  await command(line, [], "Guard 2");
  expect(speakers().slice(3)).toEqual([game.user.name, "Guard 2"]);
});

test("selected tokens that cannot make a command's roll are named, and the others roll", async () => {
  await openStage();
  await createActor({ name: "Kel", type: "stardustCharacter", items: [{ name: "Juggling", type: "stardustSkill" }] });
  await createActor({ name: "Guard", type: "stardustNpc" });
  await placeTokens(["Kel"], ["Guard"], ["Guard"]);
  select("Guard 1", "Kel", "Guard 2");
  await command("/sd juggling");
  expect(speakers()).toEqual(["Kel"]);
  expect(notices()).toEqual([expect.stringMatching(/^Did not roll: Guard 1, Guard 2\. .*juggling/)]);
});
