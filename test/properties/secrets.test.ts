// A secret name and picture are planted in every way of hiding, and everything is done with their bearer.
// No player's page holds either.
import fc from "fast-check";
import { expect, test } from "vitest";
import { Seat } from "../browser/driver/seat.ts";
import { openTable, ownedBy } from "../browser/driver/table.ts";
import { ACTIONS, type Stage } from "./secrets/actions.ts";
import { equipHands, plant, watchForSecrets } from "./secrets/page.ts";

const SEED = 1;
const SECRET = "Xyzzy";

/** The first way of hiding takes every action, which loads all scripts. The others take a third, unless `SECRETS=all`. */
const STRIDE = process.env.SECRETS === "all" ? 1 : 3;

const OUTCOMES = { graze: { tier: "", strain: 1 }, hit: { tier: "", strain: 2 }, criticalHit: { tier: "", strain: 3 } };

const GAMES = [
  {
    game: { id: "stardust", stat: "dex", pool: "strain", attack: "Pistol", care: "firstAid", status: "dead" },
    command: "/sd str strain3",
    types: ["stardustCharacter", "stardustNpc"],
    system: { stress: { value: 20 }, strain: { value: 20, cap: 1000 } },
    items: [
      { name: "Pistol", type: "stardustWeapon", system: { skill: "Pistols", accuracy: 3, outcomes: OUTCOMES } },
      { name: "Pistols", type: "stardustSkill", system: { points: 1, stat: "dex" } },
    ],
  },
  {
    game: { id: "pdb6", stat: "combat", pool: "life", attack: "attack", care: "heal", status: "bleeding" },
    command: "/pdb combat d1",
    types: ["pdbCharacter", "pdbEnemy"],
    system: {
      life: { size: 60, lost: 2 },
      // A receipt lists only those whom a rest changed.
      stamina: { size: 60, lost: 2 },
      defense: 0,
      guards: [],
      secondary: 4,
      skills: { combat: 4, doctor: 3, endurance: 6 },
    },
    items: [{ name: "Rope", type: "pdbGear" }],
  },
];

/** Unless it says otherwise, both the actor and its token bear the secret name, and it is an unlinked enemy. */
const WAYS = [
  { way: "a hidden unlinked token", token: { hidden: true } },
  { way: "a hidden linked token", token: { hidden: true }, isLinked: true },
  { way: "a hidden row in the tracker", token: {}, isRowHidden: true },
  { way: "a token on a closed scene", token: { scene: "Lair" } },
  {
    way: "a known actor's disguise on a closed scene",
    token: { scene: "Lair" },
    isLinked: true,
    actorName: "Innkeeper",
  },
  { way: "an actor in the GM's sidebar", isLinked: true },
  { way: "the actor of an unlinked token in view", token: {}, tokenName: "Stranger" },
  { way: "the actor of a linked token in view", token: {}, tokenName: "Stranger", isLinked: true },
  ...["gm", "blind", "self"].map((mode) => ({ way: `the roll mode "${mode}"`, token: {}, mode })),
];

/** Once its scripts are loaded, the GM's tab needs no other, so its thousands of steps wait for it alone. */
class HurriedSeat extends Seat {
  isLoaded = false;

  async run(work, argument?) {
    if (this.name !== "gm") await this.world.settle();
    if (!this.isLoaded) return super.run(work, argument);
    return this.client.run(`async (given) => finish(await (${work})(given))`, argument);
  }
}

async function openStage({ game, command, types: [hero, foe], system, items }) {
  const actors = [
    { name: "Hero", type: hero, system, items, ...ownedBy("player1") },
    { name: "Guard", type: foe, system, items },
  ];
  const scene = { tokens: actors.map(({ name }, at) => [name, 100 + 100 * at, 100]) };
  const { gm, player1: player } = await openTable({
    users: ["gm", "player1"],
    cast: { actors, character: "Hero", scene },
    module: [watchForSecrets, equipHands],
    seat: HurriedSeat,
  });
  await gm.run(async () => void (await Scene.create({ name: "Lair" })));
  await gm.screen.toggle();
  await gm.choose(gm.screen.window.locator("select:has([value=world])"), "world");
  const uuids = await gm.run(() => ({ hero: who("Hero").uuid, guard: who("Guard 1").uuid }));
  for (const seat of [gm, player]) await seat.run(() => void (document.body.style.display = "none"));
  return { gm, player, game: { ...game, command }, ...uuids };
}

/** Adds a fight, on the scene of the first of these. */
async function createFight({ members, isStarted }) {
  const combat = await Combat.create({ scene: members[0].sceneId ?? canvas.scene.id, active: true });
  await combat.createEmbeddedDocuments(
    "Combatant",
    members.map((member, at) => ({ ...member, initiative: 9 - at })),
  );
  if (isStarted) await combat.startCombat();
}

/** Puts all back as it was before an action, but for the chat, and gives what the new cards told the GM. */
async function tidy({ uuids, system }) {
  await closeWindows(".sp-panel, .sp-sheet:not(#sp-screen *)");
  canvas.tokens.setTargets([]);
  canvas.tokens.releaseAll();
  const fresh = [...document.querySelectorAll("#chat [data-message-id]:not([data-read])")];
  for (const message of fresh) message.dataset.read = "";
  for (const uuid of uuids) await fromUuidSync(uuid).update({ system });
  return fresh.map(({ textContent }) => textContent.replace(/\s+/g, " ")).join(" ");
}

const leaksOf = (player) => player.client.run(() => takeLeaks());

test.each(GAMES)("no player's page holds a secret name in $game.id", { timeout: 600_000 }, async (played) => {
  const { gm, player, ...table } = await openStage(played);
  const faults = [];
  const untried = new Set(ACTIONS.filter(({ game = table.game.id }) => game === table.game.id));
  for (const [at, { way, mode, isRowHidden, ...hiding }] of WAYS.entries()) {
    const { actorName = SECRET, tokenName = SECRET, isLinked = false, token } = hiding;
    const source = { type: played.types[isLinked ? 0 : 1], system: played.system, items: played.items };
    const planted = await gm.run(plant, {
      source,
      actorName,
      tokenName,
      isLinked,
      token,
      isKnown: actorName !== SECRET,
    });
    const { uuid: foe, ...member } = planted;
    const isAway = token?.scene !== undefined;
    const row = { ...member, hidden: isRowHidden ?? token?.hidden ?? !token };
    const startFight = async () => {
      const others = await gm.run(() =>
        ["Hero", "Guard 1"].map((name) => {
          const { id, actorId, parent } = game.scenes.active.tokens.getName(name);
          return { tokenId: id, actorId, sceneId: parent.id };
        }),
      );
      await gm.run(createFight, { members: [row, ...others], isStarted: true });
    };
    if (isAway) await gm.run(async () => void (await game.scenes.getName("Lair").view()));
    // A fight that the GM has made ready.
    if (isRowHidden || isAway) await gm.run(createFight, { members: [row] });
    await gm.chooseMode(mode ?? "public");

    const stage: Stage = { gm, player, ...table, foe, startFight };
    const fitting = ACTIONS.filter(
      (action, index) =>
        (at === 0 || (index + at) % STRIDE === 0) &&
        [undefined, table.game.id].includes(action.game) &&
        !(action.ignoresMode && mode) &&
        !(action.needsToken && !token) &&
        !(action.needsGuardsScene && isAway) &&
        !(action.needsSight && (!token || token.hidden || isAway)),
    );
    const [order] = fc.sample(fc.shuffledSubarray(fitting, { minLength: fitting.length }), { seed: SEED + at });
    for (const action of order) {
      untried.delete(action);
      const fault = (what) => faults.push(`${way}; ${action.name}: ${what}`);
      await action.run(stage).catch((error) => fault(error.message.split("\n")[0]));
      await gm.world.settle();
      const told = await gm.run(tidy, { uuids: [foe, table.hero, table.guard], system: played.system });
      const notices = [...(await gm.notifications()), ...(await player.notifications())];
      const isRefused = notices.length > 0;
      if (isRefused !== (action.refuses ?? false)) fault(`the notices are [${notices.join()}]`);
      // This also shows that the action took place.
      if (!action.isSilent && ![actorName, tokenName].some((name) => told.includes(name))) fault("the GM is not told");
      for (const leak of await leaksOf(player)) fault(`the player sees ${leak}`);
    }

    gm.isLoaded = true;
    await gm.run(async (foe) => {
      const actor = fromUuidSync(foe);
      for (const combat of game.combats.contents) await combat.delete();
      for (const token of actor.token ? [actor.token] : actor.getDependentTokens()) await token.delete();
      await game.actors.get(actor.id).delete();
      await game.scenes.active.view();
    }, foe);
    await gm.world.settle();
    await player.reload();
    await player.run(() => void (document.body.style.display = "none"));
    for (const leak of await leaksOf(player)) faults.push(`${way}; deleted, then a reload: the player sees ${leak}`);
    await gm.run(() => ChatMessage.deleteDocuments(game.messages.map(({ id }) => id)));
  }
  expect(faults).toEqual([]);
  expect([...untried].map(({ name }) => name)).toEqual([]);
});

test("the watch finds a name wherever it is put, even for a moment", async () => {
  const { player1 } = await openTable({ users: ["player1"], module: watchForSecrets });
  const plantings = [
    () => document.body.appendChild(new Text("Xyzzy")).remove(),
    () => ["Xyzzy", ""].forEach((words) => (document.querySelector(".sp-announcer").textContent = words)),
    () => ["Xyzzy", ""].forEach((words) => (document.body.dataset.tooltip = words)),
    () => void document.body.append(Object.assign(document.createElement("input"), { value: "Xyzzy" })),
  ];
  for (const planting of plantings) {
    expect(await leaksOf(player1)).toEqual([]);
    await player1.run(planting);
    expect(await leaksOf(player1)).toEqual(["Xyzzy"]);
  }
});
