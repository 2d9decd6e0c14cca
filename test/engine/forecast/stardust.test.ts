import { expect, test } from "vitest";
import { target } from "../stage/cards.ts";
import { order } from "../stage/intents.ts";
import { setScene } from "../stage/scene.ts";
import { createActor, done, openStage, placeTokens, setRule, who } from "../stage/world.ts";
import { modifier } from "../stardust/cast.ts";
import { endingsOf, leftOf, replayFights, statesIn, TACTICS } from "./replay.ts";

const OUT = ["defeated", "outOfControl", "immobilised"];

const effectsOf = ({ modifiers }) =>
  modifiers.map(({ affects, value, scope, subject }) => [affects, value, scope, subject]);

const compared = ({ harms, statuses, conditions }) => ({
  harms: harms.map((harm) => `${harm.tier} ${harm.kind} ${effectsOf(harm).join(";")}`).sort(),
  statuses: statuses.map((status) => `${status.name} ${status.rounds} ${effectsOf(status).join(";")}`).sort(),
  conditions: [...conditions],
});

const table = {
  async play({ type, id }, actor, victim) {
    if (type === "end") await order(actor, "stardust.endTurn");
    if (type !== "attack") return;
    const { usage, chargesLeft } = actor.items.get(id).system;
    if (usage?.spends === "use" && chargesLeft < usage.count) await done(game.system.api.roll(actor, `refill:${id}`));
    target(victim.name);
    await done(game.system.api.roll(actor, `item:${id}`));
  },
  standingOf({ system: { conditions } }) {
    if (conditions.includes("dead")) return "dead";
    return OUT.some((id) => conditions.includes(id)) ? "out" : "fighting";
  },
  stateOf: ({ system }) => ({
    stress: system.stress.value,
    strain: system.strain.value,
    ...compared(system),
    unspent: [],
  }),
  asState: (state, actor) => ({
    stress: state.stress,
    strain: state.strain,
    ...compared(state),
    unspent: Object.entries(state.supplies).filter(([supply, left]) => leftOf(actor, supply) !== left),
  }),
};

const item = (type) => (name, system) => ({ name, type, system });
const [weapon, gear, skill] = [item("stardustWeapon"), item("stardustGear"), item("stardustSkill")];
const npc = (name, system, items) =>
  createActor({ name, type: "stardustNpc", system, items, prototypeToken: { actorLink: true } });
const hero = (name, system, items) => createActor({ name, type: "stardustCharacter", system, items });

/** The sides stand 10 m apart. */
async function face(party, enemies) {
  await setRule("automation", "automatic");
  await setRule("stardust-autoReroll", true);
  await placeTokens(
    ...party.map((name, at) => [name, 0, at * 100]),
    ...enemies.map((name, at) => [name, 500, at * 100]),
  );
  return { party, enemies, metres: 10 };
}

const RIFLE = weapon("Rifle", {
  skill: "Rifles",
  rifle: true,
  scope: true,
  accuracy: 4,
  effective: { near: "medium", far: "far" },
  usage: { spends: "ammunition", ammunition: "Slugs", count: 2 },
  outcomes: {
    graze: { tier: "minor", name: "Nick", strain: 10 },
    hit: { tier: "major", name: "Gut shot", strain: 35, status: "Bleeding" },
    criticalHit: { tier: "critical", lethal: true },
  },
});

const CLUB = weapon("Club", {
  ranged: false,
  effective: { near: "melee", far: "melee" },
  accuracy: 2,
  outcomes: {
    graze: { tier: "", strain: 5 },
    hit: { tier: "major", strain: 20, strainStat: "str", condition: "prone" },
  },
});

test.each(TACTICS)(
  "%s, with the usual rules: ammunition, armour, minions, the library's harms and bleeding",
  async (tactics) => {
    await openStage();
    await done(
      Item.createDocuments([
        item("stardustHarm")("Gut shot", {
          tier: "major",
          modifiers: [modifier("dex", -1), modifier("strainCap", -10)],
        }),
        item("stardustHarm")(game.i18n.localize("STARDUST.StrainHarm.major"), { modifiers: [modifier("effort", 1)] }),
        item("stardustStatus")("Bleeding", {
          duration: { value: 2, unit: "rounds" },
          modifiers: [modifier("strainPerRound", 15)],
        }),
      ]),
    );
    const vest = gear("Vest", {
      modifiers: [modifier("strainTaken", -5), modifier("harmTaken", -1, "group", "melee")],
    });
    const stowed = gear("Shield", { equipped: false, modifiers: [modifier("effortAgainst", 3)] });
    const rifles = skill("Rifles", { points: 2, stat: "dex", groups: ["ranged"] });
    const old = ["critical", "critical"].map((tier, at) => ({ id: `old${at}`, name: "Old", tier }));
    await hero("Kel", { strain: { value: 45 }, harms: old, groups: [{ id: "ranged", points: 1 }] }, [
      RIFLE,
      CLUB,
      rifles,
      gear("Slugs", { quantity: 3 }),
      vest,
      stowed,
    ]);
    await npc("Thug", { outAt: "major", stats: { str: { value: 5 } }, silhouette: 1 }, [CLUB]);
    await npc(
      "Sniper",
      { outAt: "critical", strain: { value: 50 }, stats: { dex: { value: 7 } }, conditions: ["weakCover"] },
      [RIFLE, rifles, gear("Slugs", { quantity: 8 })],
    );
    const scripts = await replayFights(table, { ...(await face(["Kel"], ["Thug", "Sniper"])), tactics });

    const states = statesIn(scripts);
    expect(endingsOf(scripts)).toEqual(["loss", "win"]);
    expect(new Set(states.flatMap(({ conditions }) => conditions))).toEqual(
      new Set(["weakCover", "prone", "defeated", "dead"]),
    );
    expect(states.some(({ statuses }) => statuses[0]?.rounds === 1)).toBe(true);
    const used = scripts.flatMap(({ events }) => events.filter(({ who }) => who === 0).flatMap(({ id }) => id ?? []));
    expect(new Set(used.map((id) => who("Kel").items.get(id).name))).toEqual(new Set(["Rifle", "Club"]));
  },
);

test.each(TACTICS)(
  "%s, with house rules: Pool 0, Stress, costs, refills, a dark scene and an automatic critical hit",
  async (tactics) => {
    await openStage();
    await setRule("stardust-repeatRerolls", false);
    await setRule("stardust-effortOverflow", "extraTarget");
    await setRule("stardust-zeroSuccessesMiss", true);
    await setRule("stardust-harmDefaults", false);
    const dread = weapon("Dread", {
      fixedPool: 0,
      skill: "Focus",
      accuracy: 1,
      modifiers: [
        modifier("effort", -3, "situational", "in the dark"),
        modifier("pool", 9, "situational", "in vacuum"),
      ],
      usage: { spends: "use", ammunition: "Cell", cost: { stress: 20 } },
      charges: { max: 1 },
      outcomes: { miss: { stress: 10 }, hit: { tier: "critical", kind: "mental", stress: 70 } },
    });
    const net = weapon("Net", {
      accuracy: 2,
      wear: "damaged",
      quantity: 2,
      usage: { spends: "itself" },
      outcomes: {
        graze: { tier: "critical", strain: 30 },
        hit: { tier: "", condition: "immobilised" },
        criticalHit: { lethal: true },
      },
    });
    const shaken = ["critical", "critical"].map((tier, at) => ({ id: `old${at}`, name: "Old", tier, kind: "mental" }));
    await hero("Mystic", { stress: { value: 25 } }, [
      dread,
      skill("Focus", { points: 2 }),
      gear("Cell", { quantity: 1 }),
    ]);
    await hero("Sleeper", { conditions: ["unsuspecting"] }, []);
    await npc("Hunter", { harms: shaken, stats: { dex: { value: 7 } }, groups: [{ id: "ranged", points: 3 }] }, [net]);
    const sides = await face(["Mystic", "Sleeper"], ["Hunter"]);
    await setScene({ visibility: "dark", situations: [] });
    const scripts = await replayFights(table, { ...sides, tactics });

    expect(endingsOf(scripts)).toEqual(["loss", "stalemate", "win"]);
    const conditions = new Set(statesIn(scripts).flatMap((state) => state.conditions));
    expect([...conditions]).toEqual(expect.arrayContaining(["outOfControl", "immobilised", "dead"]));
  },
);
