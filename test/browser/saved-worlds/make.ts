// Plays a little of everything on the preview, and keeps the world as this version's fixture: `npm run save-world`.
import { writeFile } from "node:fs/promises";
import { USER_IDS } from "../harness/client.ts";
import { play } from "../harness/play.ts";
import { readFacts } from "./facts.ts";

async function furnish(owner) {
  const { Actor: actorTypes, Item: itemTypes } = game.system.documentTypes;
  const samples = (await Promise.all(game.packs.map((pack) => pack.getDocuments()))).flat();
  const isArmed = ({ items }) => items.some(({ type }) => type === "stardustWeapon");
  const sampleOf = (type) => {
    const ofType = samples.filter((sample) => sample.type === type);
    const sample = (type in actorTypes && ofType.find(isArmed)) || ofType[0];
    return { ...sample?.toObject(), name: sample?.name ?? type, type, folder: null };
  };
  await Item.createDocuments(Object.keys(itemTypes).map(sampleOf));
  const creatureTypes = Object.keys(actorTypes).filter((type) => type !== "partyStash");
  const scene = await Scene.create({ name: "Dock", active: true });
  for (const [row, type] of creatureTypes.entries()) {
    const actor = await Actor.create(sampleOf(type));
    const { actorLink } = actor.prototypeToken;
    if (actorLink) await actor.update({ ownership: { [owner]: 3 } });
    for (const x of actorLink ? [100] : [300, 400]) {
      await scene.createEmbeddedDocuments("Token", [
        (await actor.getTokenDocument({ x, y: 100 + row * 100 })).toObject(),
      ]);
    }
  }
  globalThis.tokenOf = (type) => scene.tokens.find(({ actor }) => actor.type === type);
}

await play({ core: 13 }, async (world) => {
  const { gm } = world;
  const run = (work, argument?) => gm.run(work, argument).then(() => world.settle());
  const press = (selector, event = {}) =>
    gm.page
      .locator(selector)
      .last()
      .dispatchEvent("click", event)
      .then(() => world.settle());
  const submit = () => press(".sp-panel [type=submit]");
  await run(furnish, USER_IDS.player1);

  await run(async () => {
    await tokenOf("stardustCharacter").actor.update({ "system.harms": [{ name: "Graze", tier: "minor" }] });
    await game.system.api.passTime({ days: 3 });
  });
  await press("[data-card-action=applySuggested]");

  await gm.queueDice(Array(12).fill(6));
  await run(() => {
    const { actor } = tokenOf("stardustCharacter");
    canvas.tokens.setTargets([tokenOf("stardustNpc").id]);
    return game.system.api.roll(actor, `item:${actor.items.find(({ type }) => type === "stardustWeapon").id}`);
  });
  await press("[data-card-action=apply]");
  await gm.queueDice(Array(12).fill(6));
  await run(() => {
    canvas.tokens.setTargets([tokenOf("pdbEnemy").id]);
    return game.system.api.roll(tokenOf("pdbCharacter"), "attack");
  });
  await press("[data-card-action=apply]");

  await gm.queueDice();
  await run(() => void game.system.api.roll(tokenOf("pdbCharacter"), "agility", { dialog: true }));
  await press(".sp-more > summary");
  await press("[name='check.purpose'][value=opposed]");
  await submit();
  await press("[data-card-action=answer]", { shiftKey: true });

  await run(() => ChatMessage.create({ content: "<p>[[/sd dex e5 t2]]</p>" }));
  await press("[data-pool-link=request]");
  await submit();
  await press("[data-card-action=answer]");

  await press("[data-gm-screen]");
  await press("[data-bar=tool][data-tool=search]");
  await submit();

  for (const [foe, hero] of [
    ["stardustNpc", "stardustCharacter"],
    ["pdbEnemy", "pdbCharacter"],
  ]) {
    await gm.queueDice(Array(24).fill(4));
    await run(
      async ([foe, hero]) => {
        canvas.tokens.releaseAll();
        for (const token of canvas.tokens.placeables)
          if (token.actor.type === foe) token.control({ releaseOthers: false });
        canvas.tokens.setTargets([tokenOf(hero).id]);
        await canvas.tokens.hud.bind(tokenOf(foe).object);
      },
      [foe, hero],
    );
    await run(() => document.querySelector("[data-hud=roll]").click());
    await submit();
    await press("[data-card-action=apply]");
  }
  await gm.queueDice();
  await run(() => canvas.tokens.releaseAll());

  await run(() => game.system.api.command("/sd help"));
  await run(async () => {
    await TokenDocument.createCombatants(canvas.scene.tokens.contents);
    await game.combat.startCombat();
  });
  await run(async () => {
    const { actor } = tokenOf("stardustNpc");
    await actor.update({ "system.credits": 30 });
    await actor.toggleStatusEffect("dead", { active: true });
  });
  await run(() => game.combat.delete());
  await press("[data-card-action=loot]");
  await submit();
  await press("[data-card-action=stash]");
  await run(() => game.actors.getName("Party stash").sheet.render({ force: true }).then(Boolean));
  await press("[id$=-purse] [data-action=give]");
  await press(".sp-panel [name=to]");
  await submit();

  await press("[data-bar=tool][data-tool=award]");
  await submit();
  await press("#sp-screen [data-new-track]");
  await gm.page.locator(".sp-panel [name$=name]").last().fill("Alarm");
  await submit();

  await run(async () => {
    await TokenDocument.createCombatants(canvas.scene.tokens.contents);
    await game.combat.startCombat();
    await tokenOf("stardustNpc").actor.toggleStatusEffect("prone");
    await game.system.api.apply(tokenOf("stardustCharacter"), { stress: 35 });
  });
  await run(() => tokenOf("stardustCharacter").actor.update({ "system.stress.cap": 60 }));
  await press("[data-card-action=apply]");

  // The test spends this card's last reroll.
  await gm.queueDice(1, 1, 5, 2);
  await run(() => game.system.api.command("/sd 3 e4 t2 r2", { actor: tokenOf("stardustCharacter") }));
  await gm.page.locator("#chat .sp-card").last().locator("[data-card-action=reroll]").first().dispatchEvent("click");
  await world.settle();

  if (world.errors.length > 0) throw new Error("The world was not saved, because playing it raised errors.");
  const file = new URL(`./${await gm.run(() => game.system.version)}.json`, import.meta.url);
  const fixture = { facts: await gm.run(readFacts), world: await world.dump() };
  await writeFile(file, `${JSON.stringify(fixture).replaceAll(',{"_id"', ',\n{"_id"')}\n`);
});
