import { expect, test } from "vitest";
import { command, queueDice, summaryOf } from "../stage/cards.ts";
import { who } from "../stage/world.ts";
import { openPdb6 } from "./cast.ts";

test("the chat command and Foundry's own formulas count alike", async () => {
  await openPdb6();
  expect(summaryOf(await command("/PDB  medium   COMBAT", [4, 5, 6, 1], "Ada"))).toBe("Combat · 3 successes · Success");
  for (const [formula, faces, total] of [
    ["3d6pdb6", [6, 6, 2], 3],
    ["12d6pdb6", [4, ...Array(9).fill(1), 6, 6], 3],
    ["12d6pdb6", [...Array(10).fill(1), 6, 6], 0],
    ["(@combat)d6pdb6", [6, 6, 6, 6], 6],
    ["0d6pdb6", [], 0],
    ["3d6", [6, 6, 2], 14],
  ]) {
    queueDice(faces);
    const card = await (await Roll.create(formula, who("Ada").getRollData()).evaluate()).toMessage();
    expect(card.rolls[0].total, formula).toBe(total);
  }
});

test("a mistyped command names the cause and posts nothing", async () => {
  await openPdb6();
  const causes = {
    "/pdb 101": "more than 100 dice",
    "/pdb 99 +2": "more than 100 dice",
    "/pdb kombat": "“kombat” is not a skill",
    "/pdb 4 d0": "from 1 to 100",
  };
  for (const [line, cause] of Object.entries(causes))
    await expect(command(line, [], "Ada"), line).rejects.toThrow(cause);
  expect(game.messages.size).toBe(0);
});
