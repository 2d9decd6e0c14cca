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
    const cards = await expectSameByAnyPath(gm.client, walk);
    expect(cards).toHaveLength(1);
    kinds.add(cards[0].data.purpose ?? "opposed");
  }
  expect([...kinds].sort()).toEqual(["attack", "check", "guard", "heal", "opposed"]);
});
