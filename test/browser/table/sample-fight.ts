// Each game's sample encounter, laid out for a fight.
export const FIGHTS = [
  { id: "stardust", hero: "Ilse Varga", pack: "stardust-weapons", darkness: "Target unseen" },
  { id: "pdb6", hero: "Bram Okoro", pack: "pdb6-gear", darkness: "Darkness" },
];

/** The party stands in a line, 12 m from a knot of six copies of one enemy. The hero is player 1's, with grenades. */
export async function setStage({ id, hero, pack, player }) {
  const [adventure] = await game.packs.get(`stardust-pdb6.${id}-encounter`).getDocuments();
  await adventure.import({ dialog: false });
  const scene = game.scenes.getName(adventure.name);
  await scene.activate();
  const [party, foes] = [true, false].map((side) => scene.tokens.filter(({ actorLink }) => actorLink === side));
  const model = await game.actors.get(foes[0].actorId).getTokenDocument();
  await scene.deleteEmbeddedDocuments(
    "Token",
    foes.map(({ id }) => id),
  );
  await scene.updateEmbeddedDocuments(
    "Token",
    party.map(({ id }, at) => ({ _id: id, x: 500, y: 400 + 100 * at })),
  );
  for (let at = 0; at < 6; at++) {
    const place = { x: 1100 + 100 * (at % 2), y: 400 + 100 * Math.floor(at / 2) };
    await scene.createEmbeddedDocuments("Token", [{ ...model.toObject(), ...place }]);
  }
  const items = await game.packs.get(`stardust-pdb6.${pack}`).getDocuments();
  const actor = game.actors.getName(hero);
  const grenade = items.find(({ name }) => /grenade/i.test(name)).toObject();
  await actor.createEmbeddedDocuments("Item", [{ ...grenade, system: { ...grenade.system, quantity: 20 } }]);
  await actor.update({ ownership: { [player]: 3 } });
  return [true, false].map((side) =>
    scene.tokens.filter(({ actorLink }) => actorLink === side).map(({ name }) => name),
  );
}
