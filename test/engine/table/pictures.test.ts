// Whose pictures a card shows to whom.
import { expect, test } from "vitest";
import { createActor, done, openStage, ownedBy, placeTokens, rejoinAs, system, who } from "../stage/world.ts";

const items = [{ name: "Pistol", type: "stardustWeapon", img: "pistol.png" }];
const picturesOf = (roller, calledOnCard = roller) => system().picturesOf(who(roller).uuid, calledOnCard, "Pistol");
const changeToken = (changes) => done(canvas.scene.tokens.getName("Stranger").update(changes));

async function openCast() {
  await openStage();
  const prototypeToken = { name: "Stranger", texture: { src: "hood.png" } };
  const character = { type: "stardustCharacter", items, prototypeToken };
  await createActor({ ...character, name: "Duke", img: "duke.png" });
  await createActor({ ...character, name: "Kel", img: "kel.png", ownership: ownedBy("player2") });
  await placeTokens(["Duke"]);
}

test("a player sees a character's portrait, and anyone else's token under the name on the card", async () => {
  await openCast();
  await rejoinAs("player1");
  expect(picturesOf("Kel")).toEqual(["kel.png", "pistol.png"]);
  expect(picturesOf("Stranger")).toEqual(["hood.png", "pistol.png"]);
  for (const earlier of ["Someone unknown", "Innkeeper"]) expect(picturesOf("Stranger", earlier)).toEqual([]);
});

test("a hidden creature and its weapon are pictured for the GM alone", async () => {
  await openCast();
  await changeToken({ hidden: true });
  expect(picturesOf("Stranger", "Someone unknown")).toEqual(["hood.png", "pistol.png"]);
  await rejoinAs("player1");
  for (const name of ["Stranger", "Someone unknown"]) expect(picturesOf("Stranger", name)).toEqual([]);
});

test("a placeholder and what is deleted leave no picture", async () => {
  await openCast();
  await changeToken({ texture: { src: CONST.DEFAULT_TOKEN } });
  expect(picturesOf("Stranger")).toEqual(["pistol.png"]);
  await done(who("Kel").items.getName("Pistol").delete());
  expect(picturesOf("Kel")).toEqual(["kel.png"]);
  const { uuid } = who("Kel");
  await done(who("Kel").delete());
  expect(system().picturesOf(uuid, "Kel")).toEqual([]);
});
