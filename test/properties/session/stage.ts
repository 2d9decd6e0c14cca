// The world of a random session. Most pools start far from their limits, so that changes add up in any order.
import { USER_IDS } from "../../browser/harness/client.ts";

const GUARD = { game: "stardust", owner: "", pools: ["stress", "strain"], status: "prone" };

/** By token name. Guards and thugs are unlinked copies that only the GMs own. Five are written together. */
export const VICTIMS = {
  Ada: { game: "stardust", owner: "player1", pools: ["stress", "strain"], status: "prone" },
  "Guard 1": GUARD,
  "Guard 2": GUARD,
  "Guard 3": GUARD,
  "Guard 4": GUARD,
  "Guard 5": GUARD,
  Bo: { game: "pdb6", owner: "player2", pools: ["life", "stamina"], status: "distracted" },
  "Thug 1": { game: "pdb6", owner: "", pools: ["life", "stamina"], status: "distracted" },
  "Thug 2": { game: "pdb6", owner: "", pools: ["life", "stamina"], status: "distracted" },
};

/** These two live at their limits, where the order of changes counts. The rat is an unlinked token. */
export const FRAIL = {
  Eve: { owner: "player1", pools: ["stress", "strain"], amounts: [-120, -40, -15, 10, 35, 70, 110] },
  "Rat 1": { owner: "", pools: ["life", "stamina"], amounts: [-5, -2, -1, 1, 2, 3, 6] },
};

export const RAT_SIZE = 4;

/** The fight, in turn order. Both are bleeding. */
export const FIGHTERS = ["Bo", "Thug 1"];

/** How much of each PDB-6 pool of 100 is lost to begin with. */
export const HALFWAY = 50;

export async function setStage(world, automatic: boolean): Promise<void> {
  await world.gm.run(
    async ({ users, fighters, halfway, ratSize, automatic }) => {
      await game.settings.set(game.system.id, "automation", automatic ? "automatic" : "manual");
      const meter = { value: 4000, cap: 10_000 };
      const meters = { stress: meter, strain: meter };
      const pool = { size: 100, lost: halfway };
      const pools = { life: pool, stamina: pool, defense: 0, conditions: ["bleeding"] };
      const outcomes = { graze: { tier: "minor", kind: "abstract", strain: 5 }, hit: { tier: "", strain: 20 } };
      const items = [
        { name: "Rifles", type: "stardustSkill", system: { points: 2 } },
        { name: "Rifle", type: "stardustWeapon", system: { skill: "Rifles", fixedPool: 4, accuracy: 3, outcomes } },
      ];
      const shared = { ownership: { default: 3 }, prototypeToken: { actorLink: true } };
      const [kel, vex, ada, bo, guard, thug, eve, rat] = await Actor.createDocuments([
        { name: "Kel", type: "stardustCharacter", items, ...shared },
        { name: "Vex", type: "pdbEnemy", system: { primary: 4, secondary: 4 }, ...shared },
        { name: "Ada", type: "stardustCharacter", system: meters, ownership: { [users.player1]: 3 } },
        { name: "Bo", type: "pdbEnemy", system: pools, ...shared, ownership: { [users.player2]: 3 } },
        { name: "Guard", type: "stardustNpc", system: meters },
        { name: "Thug", type: "pdbEnemy", system: pools },
        { name: "Eve", type: "stardustCharacter", ownership: { [users.player1]: 3 } },
        { name: "Rat", type: "pdbEnemy", system: { life: { size: ratSize }, stamina: { size: ratSize } } },
      ]);
      const scene = await Scene.create({ name: "Stage", active: true });
      for (const [at, actor] of [kel, vex, ada, bo, ...Array(5).fill(guard), thug, thug, eve, rat].entries()) {
        const token = await actor.getTokenDocument({ x: 100 + at * 100, y: at < 2 ? 100 : 600 });
        await scene.createEmbeddedDocuments("Token", [token.toObject()]);
      }
      const combat = await Combat.create({ scene: scene.id, active: true });
      const combatants = fighters.map((name, at) => {
        const { id, actorId } = scene.tokens.getName(name);
        return { tokenId: id, actorId, sceneId: scene.id, initiative: 10 - at };
      });
      await combat.createEmbeddedDocuments("Combatant", combatants);
      await combat.startCombat();
    },
    { users: USER_IDS, fighters: FIGHTERS, halfway: HALFWAY, ratSize: RAT_SIZE, automatic },
  );
  await world.settle();
}
