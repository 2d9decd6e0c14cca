import { createActor, openStage, ownedBy, placeTokens, who } from "../stage/world.ts";

const PISTOL = {
  name: "Pistol",
  type: "stardustWeapon",
  system: {
    skill: "Pistols",
    accuracy: 3,
    effective: { near: "pointBlank", far: "close" },
    outcomes: {
      graze: { tier: "minor", name: "Nick", strain: 5 },
      hit: { tier: "major", name: "Bullet wound", strain: 20 },
      criticalHit: { tier: "critical", name: "Shot through", strain: 40 },
    },
  },
};

const PISTOLS = { name: "Pistols", type: "stardustSkill", system: { points: 2, stat: "dex", groups: ["ranged"] } };

export const harms = (tier, count) =>
  Array.from({ length: count }, (_, index) => ({ id: `${tier}${index}`, name: `Old ${tier} ${index}`, tier }));

/** Kel, whom player 1 owns, and a Guard. With `scene`, Kel's token stands 10 m from three unlinked guards. */
export async function openStardust({ kel = {}, guard = {}, scene = false, modules, lang } = {}) {
  await openStage({ modules, lang });
  const ownership = ownedBy("player1");
  await createActor({ name: "Kel", type: "stardustCharacter", system: kel, items: [PISTOLS, PISTOL], ownership });
  await createActor({ name: "Guard", type: "stardustNpc", system: guard, items: [PISTOL] });
  if (scene) await placeTokens(["Kel", 100, 100], ["Guard", 600, 100], ["Guard", 600, 200], ["Guard", 600, 300]);
}

/** Stress, Strain, and each harm as `tier name`. */
export function stateOf(name) {
  const { stress, strain, harms } = who(name).system;
  return [stress.value, strain.value, ...harms.map((harm) => `${harm.tier} ${harm.name}`)];
}

/** The faces that count on a card. */
export const facesOn = (card) => card.rolls[0].checkDice.map(({ faces }) => faces.at(-1));

export const modifier = (affects, value, scope = "always", subject = "") => ({
  id: `${affects}${subject}`,
  affects,
  value,
  scope,
  subject,
});

/** What each harm does, such as `pool -1 physical`. */
export const effectsOn = (name) =>
  who(name).system.harms.map(({ modifiers }) =>
    modifiers.map(({ affects, value, subject }) => `${affects} ${value} ${subject}`.trim()).join(", "),
  );
