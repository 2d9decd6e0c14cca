import { describe, expect, test } from "vitest";
import { feat, openPdb6, rollWith } from "../pdb6/cast.ts";
import { command, roll, target } from "../stage/cards.ts";
import { setScene } from "../stage/scene.ts";
import { sampleCalled } from "../stage/samples.ts";
import { done, setRule, system, who } from "../stage/world.ts";
import { openStardust } from "../stardust/cast.ts";

const HEAVY = { situations: ["Heavy gravity"] };

async function requestsOf(id) {
  const { play } = system().games.find((one) => one.id === id);
  return (await play()).requests();
}

describe("Stardust", () => {
  async function openOrbiter(scene = true) {
    await openStardust({ scene });
    await done(who("Kel").createEmbeddedDocuments("Item", [sampleCalled("stardust/traits", "Born in Orbit")]));
  }
  const isHeavy = async () => (await roll("Kel", "str", [])).system.data.sources.some(({ value }) => value === -1);

  test("a situation ticks the sample trait in a roll, a command and a request, where it can be left out", async () => {
    await openOrbiter();
    const ask = { subject: "str", aid: "", dials: {} };
    const requests = await requestsOf("stardust");
    const answered = async (offer) =>
      (await requests.answer(who("Kel"), ask, { offer }).roll.evaluate()).dice[0].number;
    const pools = async () => [
      (await roll("Kel", "str", [])).system.data.pool,
      (await command("/sd str", [], "Kel")).system.data.pool,
      await answered(""),
    ];
    const [plain] = await pools();
    await setScene(HEAVY);
    expect(await pools()).toEqual([plain - 1, plain - 1, plain - 1]);
    const without = requests.offers(who("Kel"), ask).find(({ label }) => label === "Without Born in Orbit");
    expect(await answered(without.id)).toBe(plain);
  });

  test("visibility fills in the attack table's row, which can still be changed", async () => {
    await openStardust({ scene: true });
    target("Guard 1");
    const pistol = who("Kel").items.getName("Pistol");
    const effort = async (choose = () => {}) => {
      return (await done(system().attackWith(who("Kel"), pistol, choose))).system.data.effort;
    };
    const clear = await effort();
    await setScene({ visibility: "poor" });
    expect(await effort()).toBe(clear + 1);
    await setScene({ visibility: "dark" });
    expect(await effort()).toBe(clear + 2);
    expect(await effort((draft) => (draft.situation.visibility = ""))).toBe(clear);
  });

  test("the scene is the token's, or with no token the active one, or with no map the table's", async () => {
    await openOrbiter();
    const stage = game.scenes.active;
    const ship = await done(Scene.create({ name: "Ship", active: true }));
    await setScene(HEAVY, ship);
    expect(await isHeavy(), "before a backdrop").toBe(true);
    await done(ship.createEmbeddedDocuments("Token", [{ name: "Crate" }]));
    expect(await isHeavy(), "left behind on another map").toBe(false);
    await done(stage.delete());
    expect(await isHeavy(), "with no token").toBe(true);
    await done(ship.delete());
    expect(await isHeavy()).toBe(false);
    await setRule("surroundings", HEAVY);
    expect(await isHeavy(), "with no map").toBe(true);
  });

  test.each(["dark", { visibility: 3, situations: "vacuum" }, { situations: [7, null] }])(
    "a flag that holds %j changes no roll",
    async (flag) => {
      await openOrbiter();
      await setScene(flag);
      expect(await isHeavy()).toBe(false);
    },
  );
});

describe("PDB-6", () => {
  const modifiersOf = (card) => card.system.data.modifiers.map(({ label, dice }) => `${label} ${dice}`);
  const rolled = async (what) => modifiersOf(await roll("Ada", what, []));
  const DARK = "Darkness (house rule) -1";

  test("a situation ticks the feats that name it, in their own skills and while they work", async () => {
    const when = "In heavy gravity";
    const frame = { kind: "equipment", boost: "dice", needsActivation: true, skills: ["agility"], when };
    await openPdb6({ scene: true, items: [feat("Stocky", { skills: ["agility"], when }), feat("Frame", frame)] });
    expect(await rolled("agility")).toEqual([]);
    await setScene(HEAVY);
    expect([await rolled("agility"), await rolled("reasoning")]).toEqual([["Stocky 1"], []]);
    expect(modifiersOf(await command("/pdb agility", [], "Ada"))).toEqual(["Stocky 1"]);
    const ticked = { [who("Ada").items.getName("Stocky").id]: false };
    expect(modifiersOf(await rollWith("Ada", "agility", [], { ticked }))).toEqual([]);
  });

  test("darkness hinders attacks and Perception, wakes Night vision, and can be switched off", async () => {
    await openPdb6({ scene: true, items: [sampleCalled("pdb6/feats", "Night vision")] });
    await setScene({ visibility: "dark" });
    expect([await rolled("attack"), await rolled("perception"), await rolled("reasoning")]).toEqual([
      [DARK],
      ["Night vision 1", DARK],
      [],
    ]);
    const offers = (await requestsOf("pdb6")).offers(who("Bo"), { subject: "perception", dials: {} });
    expect(offers.map(({ label }) => label)).toEqual(["Without Darkness (house rule)"]);
    await setRule("pdb6-sightHinders", false);
    expect(await rolled("attack")).toEqual([]);
  });
});
