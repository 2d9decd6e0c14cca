import { describe, expect, test } from "vitest";
import { createActor, done, notices, openStage, ownedBy, placeTokens, rejoinAs, update, who } from "../stage/world.ts";

const tokenNames = () => game.scenes.active.tokens.map(({ name }) => name);

describe.each([
  { core: 13, hero: "stardustCharacter", foe: "stardustNpc", pool: "strain" },
  { core: 14, hero: "pdbCharacter", foe: "pdbEnemy", pool: "life" },
])("renaming a $hero or a $foe", ({ core, hero, foe, pool }) => {
  test("a new actor's first token has its new name", async () => {
    await openStage({ core });
    for (const type of [hero, foe]) await createActor({ name: type, type });
    await update(hero, { name: "Ada" });
    await update(foe, { name: "Guard" });
    await placeTokens(["Ada"], ["Guard"]);
    expect(tokenNames()).toEqual(["Ada", "Guard 1"]);
  });

  test("a player's new name reaches their tokens and cards, but not a token with a name of its own", async () => {
    await openStage({ core });
    await createActor({ name: "Ada", type: hero, ownership: ownedBy("player1") });
    await placeTokens(["Ada"], ["Ada"]);
    await done(game.scenes.active.tokens.contents[1].update({ name: "Ada's double" }));
    await rejoinAs("player1");
    await update("Ada", { name: "Kel" });
    expect([...tokenNames(), who("Kel").prototypeToken.name]).toEqual(["Kel", "Ada's double", "Kel"]);
    const receipt = await done(game.system.api.apply(who("Kel"), { [pool]: 1 }));
    expect(receipt.alias).toBe("Kel");
  });

  test("an enemy that is on a map keeps the name that players know, and the GM is told", async () => {
    await openStage({ core });
    const actor = await createActor({ name: "Stranger", type: foe });
    await placeTokens(["Stranger"]);
    await update("Stranger", { name: "Duke Orsino" });
    expect([...tokenNames(), actor.prototypeToken.name]).toEqual(["Stranger 1", "Stranger"]);
    expect(notices()).toEqual([expect.stringContaining("Players still know Duke Orsino as “Stranger”")]);
  });
});
