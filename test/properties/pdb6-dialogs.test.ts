import { expect, test } from "vitest";
import { feat, openPdb6 } from "../browser/pdb6/table.ts";
import { expectSameByAnyPath } from "./dialogs/walk.ts";

const WALKS = Number(process.env.DIALOG_WALKS ?? 14);

const limited = { limited: true, max: 1 };
const power = (name, more) => feat(name, { kind: "power", value: 3, ...more });
const weapon = (name, attack) => feat(name, { kind: "equipment", attack: { enabled: true, ...attack } });

const ITEMS = [
  weapon("Stun pistol", { ranged: true, harm: "energy", pool: "stamina", condition: "stunned" }),
  weapon("Whip", { skill: "agility", pool: "actions" }),
  power("Dread", {
    use: "harm",
    attack: { harm: "mental", pool: "sanity" },
    uses: { encounter: limited, rest: limited },
  }),
  power("Vigor", { use: "heal", attack: { pool: "stamina" }, uses: { rest: limited } }),
  feat("Sniper", { kind: "focus", skills: ["combat"], when: "far away" }),
];

const STARTS = ["Stun pistol", "Dread", "heal", "attack", "Vigor", "computers", "Whip"];

/** Choosing a skill or a weapon often changes the kind of roll, so few walks end on these by chance. */
const LAST_CHOICES = ["check", "opposed"].map((kind) => `[name='check.purpose'][value=${kind}]`);

test("a PDB-6 dialog rolls what it shows, whichever button opened it and whatever was clicked on the way", async () => {
  const { gm } = await openPdb6({ scene: true, items: ITEMS, ada: { conditions: ["distracted"] } });
  await gm.update("Bo", { "system.conditions": ["bleeding"] });
  await gm.setting("pdb6-trackSanity", false);
  await gm.startFight("Ada");
  await gm.target("Guard 1", "Bo");
  await gm.run(() => void (document.body.style.display = "none"));

  const kinds = new Set();
  for (let seed = 1; seed <= WALKS; seed++) {
    const walk = { actor: "Ada", what: STARTS[seed % STARTS.length], freshFrom: "reasoning", seed, steps: 25 };
    const cards = await expectSameByAnyPath(gm.client, { ...walk, lastly: LAST_CHOICES[seed - 1] });
    expect(cards).toHaveLength(1);
    kinds.add(cards[0].data.purpose ?? "opposed");
  }
  expect([...kinds].sort()).toEqual(["attack", "check", "guard", "heal", "opposed"]);
});

test("so do the windows of Defend, of an ambush and of the answer to an opposed check", async () => {
  const { gm } = await openPdb6({ scene: true, items: ITEMS });
  await gm.startFight("Ada");
  await gm.target("Ada");
  await gm.open("Guard 1");
  await gm.roll("combat", [4, 4, 1], { purpose: "opposed" });
  await gm.closeAll();
  const answering = await gm.run(() => game.messages.contents.at(-1).id);
  await gm.run(() => void (document.body.style.display = "none"));

  for (const start of [{ what: "defend" }, { what: "ambush" }, { what: "answer", answering }]) {
    const results = new Set();
    for (let seed = 1; seed <= WALKS / 2; seed++) {
      const cards = await expectSameByAnyPath(gm.client, { actor: "Ada", ...start, seed, steps: 10 });
      expect(cards).toHaveLength(1);
      results.add(JSON.stringify(cards));
    }
    expect(results.size, `different choices in ${start.what} give different cards`).toBeGreaterThan(2);
  }
});
