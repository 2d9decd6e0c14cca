// Two characters and four guards in either game, for the tests of cards that hold many attacks.
import { openTable, ownedBy } from "../driver/table.ts";
import { PDB6, STARDUST } from "./cast.ts";

const outcomes = {
  graze: { tier: "", strain: 1 },
  hit: { tier: "major", name: "Shrapnel", strain: 10 },
  criticalHit: { tier: "", strain: 20 },
};

/** Every weapon throws `dice` dice, and `hit` deals `amount`. Both games' figures are read as harm taken. */
export const ARMED = [
  {
    ...STARDUST,
    weapon: (name, blast) => ({ name, type: "stardustWeapon", system: { blast, fixedPool: 3, accuracy: 3, outcomes } }),
    system: {},
    hit: [6, 6, 6],
    amount: 10,
    rollsPerTarget: true,
  },
  {
    ...PDB6,
    weapon: (name, blast) => ({ name, type: "pdbGear", system: { attack: { enabled: true, blast } } }),
    system: {
      skills: { combat: 3, endurance: 6 },
      primary: 3,
      primarySkills: ["combat"],
      defense: 0,
      life: { size: 6 },
    },
    hit: [4, 1, 1],
    amount: 1,
    rollsPerTarget: false,
  },
];

/** A square is 2 m. Bo and three guards stand within 4 m of Guard 1; Ada and Guard 4 are farther off. */
export function openYard(played, options = {}) {
  const { hero, foe, weapon, system } = played;
  const actors = [
    { name: "Ada", type: hero, system, items: [weapon("Grenade", 4)], ...ownedBy("player1") },
    { name: "Bo", type: hero, system, ...ownedBy("player2") },
    { name: "Guard", type: foe, system, items: [weapon("Gun", 0)] },
  ];
  const guards = [
    [600, 300],
    [700, 300],
    [600, 500],
    [900, 300],
  ].map((place) => ["Guard", ...place]);
  const scene = {
    grid: { size: 100, distance: 2, units: "m" },
    tokens: [["Ada", 200, 300], ["Bo", 500, 300], ...guards],
  };
  return openTable({ cast: { actors, character: "Ada", scene }, users: ["gm", "player1"], ...options });
}

export const harmTaken = (seat) =>
  seat.run(() =>
    Object.fromEntries(
      canvas.scene.tokens.contents.flatMap(({ name, actor: { system } }) => {
        const taken = system.life?.lost ?? system.strain.value;
        return taken ? [[name, taken]] : [];
      }),
    ),
  );
export const headings = (seat) => seat.card.locator(".sp-line summary > :first-child").allTextContents();
export const repeat = (faces, times) => Array(times).fill(faces).flat();
export async function pressOnHud(seat, name, label, options?) {
  await seat.openHud(name);
  await seat.click(await seat.onHud("[data-hud=roll]", { hasText: label }), options);
}
