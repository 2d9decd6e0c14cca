// Item Piles, and the rule that it would otherwise break: an actor holds only its own game's items.
import { expect, test } from "vitest";
import {
  createActor,
  done,
  notices,
  openStage,
  placeTokens,
  rejoinAs,
  setRule,
  system,
  update,
  who,
} from "../stage/world.ts";
import { openStardust } from "../stardust/cast.ts";
import { ITEM_PILES as modules, lootOf, moveLoot } from "./mocks.ts";

const TORCH = { name: "Torch", type: "pdbGear" };
const held = (name) =>
  who(name)
    .items.map((item) => item.name)
    .sort();
const refusal = (name) => `Torch is an item for PDB-6, and ${name} belongs to another game.`;

const oneOfEach = ({ items }) =>
  Object.keys(items).flatMap((type) => (/Harm|Status/.test(type) ? [] : { name: type, type }));

async function openWithPile() {
  await openStage({ modules });
  const [stardust, pdb6] = system().games;
  await createActor({ name: "Kel", type: "stardustCharacter", items: oneOfEach(stardust) });
  await createActor({ name: "Ada", type: "pdbCharacter", items: oneOfEach(pdb6) });
  const flags = { "item-piles": { data: { enabled: true } } };
  await createActor({ name: "Pile", type: client.seen.ACTOR_CLASS_TYPE, flags });
}

test("weapons and gear are loot, and one pile takes those of both games", async () => {
  await openWithPile();
  await done(moveLoot(who("Kel"), who("Pile")));
  await done(moveLoot(who("Ada"), who("Pile")));
  expect(held("Pile")).toEqual(["pdbGear", "stardustGear", "stardustWeapon"]);
  expect([who("Pile").type, client.seen.UNSTACKABLE_ITEM_TYPES]).toEqual([
    "stardustNpc",
    ["stardustWeapon", "pdbFeat"],
  ]);
  await setRule("game", "pdb6");
  await rejoinAs("gm");
  expect(client.seen.ACTOR_CLASS_TYPE).toBe("pdbEnemy");
});

test("prices and credits are where it is told to look", async () => {
  await openWithPile();
  const {
    ITEM_PRICE_ATTRIBUTE: price,
    CURRENCIES: [credits],
  } = client.seen;
  expect(credits).toMatchObject({ name: "Credits", abbreviation: "{#} cr" });
  for (const actor of ["Kel", "Ada", "Pile"].map(who)) {
    await done(actor.update({ [credits.data.path]: 12 }));
    for (const item of lootOf(actor)) await done(item.update({ [price]: 3 }));
    expect([actor.system.credits, ...lootOf(actor).map((item) => item.system.price)]).toEqual([
      12,
      ...lootOf(actor).map(() => 3),
    ]);
  }
});

test("of PDB-6's feats only equipment is loot, and it costs its taker no points", async () => {
  await openWithPile();
  await done(
    who("Ada").createEmbeddedDocuments("Item", [{ name: "Suit", type: "pdbFeat", system: { kind: "equipment" } }]),
  );
  await done(moveLoot(who("Ada"), who("Pile")));
  expect([held("Pile"), who("Pile").items.getName("Suit").system.free]).toEqual([["Suit", "pdbGear"], true]);
});

test("loot for the wrong game stays with its giver, however Item Piles moves it", async () => {
  await openWithPile();
  const ways = [
    "TransferItems",
    "TransferAllItems",
    "TransferEverything",
    "TradeItems",
    "GiveItem",
    "SplitItemPileContent",
  ];
  for (const way of ways) {
    await done(moveLoot(who("Ada"), who("Kel"), `pre${way}`));
    expect([lootOf(who("Ada")).length, notices().length], way).toEqual([1, 1]);
  }
});

test("the other game's item is refused on an actor, on a token and inside an actor's data", async () => {
  await openStardust({ scene: true });
  const rope = { name: "Rope", type: "stardustGear" };
  await done(who("Guard 1").createEmbeddedDocuments("Item", [TORCH, rope]));
  await done(Item.create(TORCH, { parent: who("Kel") }));
  await update("Guard", { items: [TORCH] });
  await createActor({ name: "New", type: "stardustNpc", items: [TORCH, rope] });
  await createActor({ name: "Ada", type: "pdbCharacter", items: [TORCH] });
  await done(who("Ada").createEmbeddedDocuments("Item", [{ name: "Burn", type: "stardustHarm" }]));
  expect(["Guard 1", "Kel", "Guard", "New", "Ada"].map(held)).toEqual([
    ["Pistol", "Rope"],
    ["Pistol", "Pistols"],
    ["Pistol"],
    ["Rope"],
    ["Torch"],
  ]);
  expect(notices()).toEqual([
    ...["Guard 1", "Kel", "Guard", "New"].map(refusal),
    "Burn is an item for Stardust RPG, and Ada belongs to another game.",
  ]);
});

test("one that an older world already holds stays, also when its actor is stored again", async () => {
  await openStardust();
  const saved = await preview.dump();
  saved.Actor.find(({ name }) => name === "Guard").items.push({ ...TORCH, _id: "torch00000000000" });
  await openStage({ saved });
  await done(who("Guard").update(who("Guard").toObject(), { diff: false, recursive: false }));
  await placeTokens(["Guard"]);
  expect([held("Guard"), held("Guard 1"), notices()]).toEqual([["Pistol", "Torch"], ["Pistol", "Torch"], []]);
});
