import { expect, test } from "vitest";
import { feat } from "../pdb6/cast.ts";
import { order, orderAll } from "../stage/intents.ts";
import { startFight } from "../stage/time.ts";
import { createActor, done, openStage, placeTokens, setRule, system, who } from "../stage/world.ts";
import { endingsOf, leftOf, replayFights, statesIn, TACTICS } from "./replay.ts";

const OUT = ["unconscious", "paralyzed", "insane"];

function suppliesOf(actor, supply) {
  const [id, kind = "actionPool"] = supply.split(" ");
  if (kind === "uses" || kind === "quantity") return leftOf(actor, supply);
  const { system: model } = actor.items.get(id);
  return (kind === "actionPool" ? model.actionPool : model.uses[kind].max) - actor.system.used(model, kind);
}

const compared = ({ life, stamina, sanity, spared, turn, conditions }) => ({
  lost: [life.lost, stamina.lost, sanity.lost],
  spared,
  turn: { ...turn },
  conditions: [...conditions],
});

async function startTurn(actor) {
  await order(actor, "pdb6.turn", { phase: "start" });
  const canAct = !["dead", "unconscious", "paralyzed"].some((id) => actor.system.vitals().conditions.includes(id));
  const pools = actor.items.filter(({ id, system }) => canAct && system.actionPool > 0 && suppliesOf(actor, id) > 0);
  if (pools.length > 0) await orderAll(pools.map(({ id }) => [actor, "pdb6.drawAction", { item: id }]));
}

const table = {
  async play({ type, id = "" }, actor, victim) {
    if (type === "start") return startTurn(actor);
    if (type === "end") return order(actor, "pdb6.turn", { phase: "end" });
    const [what, pace] = id.split(" ");
    const choices = type === "save" ? {} : { targets: [victim.uuid], pace };
    const card = await done(system().rollPdb6(actor, what || "deathSave", choices));
    // The table warns of a roll with no action or use left for it.
    expect(
      card.system.data.warnings.filter((warning) => !warning.includes("Stamina") && !warning.includes("Life")),
    ).toEqual([]);
  },
  standingOf({ system: model }) {
    const { conditions } = model.vitals();
    if (conditions.includes("dead")) return "dead";
    return OUT.some((id) => conditions.includes(id)) ? "out" : "fighting";
  },
  stateOf: ({ system: model }) => ({ ...compared(model), isGuarded: model.guards.length > 0, unspent: [] }),
  asState: (state, actor) => ({
    ...compared(state),
    isGuarded: state.guard > 0,
    unspent: Object.entries(state.supplies).filter(([supply, left]) => suppliesOf(actor, supply) !== left),
  }),
};

const enemy = (name, system, items = []) =>
  createActor({
    name,
    type: "pdbEnemy",
    system: { primarySkills: ["combat"], ...system },
    items,
    prototypeToken: { actorLink: true },
  });
const hero = (name, system, items) => createActor({ name, type: "pdbCharacter", system, items });
const attack = (more) => ({ enabled: true, ...more });
const pools = (life, stamina = life) => ({ life: { size: life }, stamina: { size: stamina }, sanity: { size: 3 } });

/** The sides stand 10 m apart, in a fight that has begun with the first of `order`. */
async function face(party, enemies, order) {
  await setRule("automation", "automatic");
  await placeTokens(
    ...party.map((name, at) => [name, 0, at * 100]),
    ...enemies.map((name, at) => [name, 500, at * 100]),
  );
  await startFight(...order);
  return { party, enemies, metres: 10 };
}

const namesUsed = (scripts, place, name) => {
  const ids = scripts.flatMap(({ events }) => events.flatMap((event) => (event.who === place && event.id) || []));
  return new Set(ids.map((id) => who(name).items.get(id.split(/[: ]/)[1])?.name ?? "Combat"));
};

test.each(TACTICS)(
  "%s, with the usual rules: powers, ammunition, range, armour, a guard, bleeding and an action pool",
  async (tactics) => {
    await openStage();
    const bolt = feat("Bolt", {
      kind: "power",
      use: "harm",
      value: 5,
      refund: true,
      attack: attack({ harm: "energy" }),
      uses: { encounter: { limited: true, max: 1 } },
    });
    const gun = feat("Gun", {
      kind: "equipment",
      grade: 2,
      usage: { spends: "ammunition", ammunition: "Shells" },
      attack: attack({ ranged: true, optimal: { far: 5 } }),
    });
    const shells = { name: "Shells", type: "pdbGear", system: { quantity: 1 } };
    const mail = feat("Mail", { kind: "equipment", boost: "defense", stops: ["physical"] });
    const stowed = feat("Plate", { kind: "equipment", boost: "defense", grade: 3, equipped: false });
    await hero("Ada", { skills: { combat: 3, endurance: 3 } }, [bolt, gun, shells, mail, stowed]);
    const knife = { name: "Knife", type: "pdbGear", system: { attack: attack({ condition: "bleeding" }) } };
    const stim = feat("Stim", { kind: "equipment", boost: "none", actionPool: 1 });
    await enemy("Raider", { ...pools(3), actions: 1, defense: 1, primary: 4 }, [knife, stim]);
    await enemy("Drone", { ...pools(1), actions: 1, defense: 0, primary: 3 }, [
      feat("Ward", { kind: "trait", stops: ["energy"] }),
    ]);
    const sides = await face(["Ada"], ["Raider", "Drone"], ["Drone", "Ada", "Raider"]);
    await order(who("Raider"), "pdb6.guard", { kind: "halfCover", value: 1 });
    const scripts = await replayFights(table, { ...sides, tactics });

    expect(endingsOf(scripts)).toEqual(["loss", "win"]);
    expect(scripts[0].events[0]).toMatchObject({ type: "attack", who: 2 });
    expect(scripts.some(({ events }) => events.some(({ id }) => id?.endsWith("twoActions")))).toBe(true);
    expect(namesUsed(scripts, 0, "Ada")).toEqual(new Set(["Bolt", "Gun", "Combat"]));
    expect(statesIn(scripts).some(({ conditions }) => conditions.includes("bleeding"))).toBe(true);
  },
);

test.each(TACTICS)(
  "%s, with house rules: death saves, the fatigue ladder, the GM's condition, regeneration and costs",
  async (tactics) => {
    await openStage();
    await setRule("pdb6-deathSave", true);
    await setRule("pdb6-fatigue", "ladder");
    await setRule("pdb6-conditionsStack", false);
    await setRule("pdb6-conditions", [
      { id: "dazzled000000000", name: "Dazzled", icon: "", actionPenalty: 0, successPenalty: 1 },
    ]);
    const rage = feat("Rage", {
      kind: "power",
      use: "harm",
      value: 6,
      staminaWhenSpent: true,
      attack: attack({ pool: "stamina" }),
      uses: { rest: { limited: true, max: 1 } },
      usage: { cost: { stamina: 1 } },
    });
    await hero("Bo", { skills: { combat: 2, endurance: 5 }, life: { bonus: -3 }, bonuses: { actions: -1 } }, [rage]);
    const flash = feat("Flash", {
      kind: "power",
      use: "harm",
      sanityCost: 1,
      attack: attack({ condition: "dazzled000000000" }),
    });
    const mend = feat("Mend", {
      kind: "trait",
      trait: "regeneration",
      regeneration: { amount: 1, per: "turn", pool: "stamina" },
    });
    await enemy("Troll", { ...pools(6, 3), actions: 2, defense: 2, primary: 4 }, [flash, mend]);
    const scripts = await replayFights(table, { ...(await face(["Bo"], ["Troll"], ["Bo", "Troll"])), tactics });

    const states = statesIn(scripts);
    expect(endingsOf(scripts)).toEqual(["loss", "win"]);
    expect(states.some(({ spared }) => spared)).toBe(true);
    expect([...new Set(states.flatMap(({ conditions }) => conditions))].sort()).toEqual(["dazzled000000000", "dead"]);
  },
);
