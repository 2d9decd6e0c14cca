// The same plain cast in either game, for the tests of what the games share.
import { openTable, ownedBy } from "../driver/table.ts";

export const GAMES = [
  {
    id: "stardust",
    hero: "stardustCharacter",
    foe: "stardustNpc",
    stat: "dex",
    pool: "strain",
    command: "/sd 3 e4 t2",
  },
  { id: "pdb6", hero: "pdbCharacter", foe: "pdbEnemy", stat: "combat", pool: "life", command: "/pdb 3 d2" },
];

export const [STARDUST, PDB6] = GAMES;

/** Ada is player 1's and Bo is player 2's; three unlinked guards share one actor. All stand on a viewed scene. */
export const castOf = ({ hero, foe }) => ({
  actors: [
    { name: "Ada", type: hero, ...ownedBy("player1") },
    { name: "Bo", type: hero, ...ownedBy("player2") },
    { name: "Guard", type: foe },
  ],
  character: "Ada",
  scene: { tokens: ["Ada", "Bo", "Guard", "Guard", "Guard"].map((name, at) => [name, 400 + at * 100, 300]) },
});

export const openGame = (played, options = {}) => openTable({ cast: castOf(played), ...options });
