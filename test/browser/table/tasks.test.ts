import { expect, test } from "vitest";
import { accessFaults, spills } from "../harness/access.ts";
import { GAMES, openGame, PDB6, STARDUST } from "./cast.ts";
import { openUnfoldedRequest, readTrack, runThreeRollTask, trackLine } from "./tasks.ts";

const users = ["gm", "player1"];
const onTrack = (gm, name, button) => gm.click(trackLine(gm, name).getByRole("button", { name: button }));
const pageOf = (seat) => seat.page.locator("body").innerHTML();

const rowOf = (seat) => seat.card.locator("[data-row]").first();

test.each(GAMES)("$id: three rolls fill a track, which the GM steps, deletes and brings back", async (played) => {
  const { gm, player1 } = await openGame(played, { users });
  expect(await player1.page.locator("#sp-tracks").count()).toBe(0);
  expect(await runThreeRollTask(gm, player1, played.id, "Ada", "Vault")).toEqual(["1 / 3", "2 / 3", "Full: 3 / 3"]);
  expect(await gm.page.locator("#chat [data-card-action=nextRound]").count()).toBe(1);
  expect(await trackLine(player1, "Vault").getByRole("button").count()).toBe(0);

  await gm.unfold(rowOf(gm));
  await gm.click(gm.message.getByRole("button", { name: "Let Ada roll again" }));
  await onTrack(gm, "Vault", "Take 1");
  await player1.reload();
  expect(await readTrack(player1, "Vault")).toBe("1 / 3");
  await gm.press(trackLine(gm, "Vault").getByRole("button", { name: "Undo −1 on Vault" }));
  expect(await readTrack(player1, "Vault")).toBe("2 / 3");

  await onTrack(gm, "Vault", "Change or delete");
  await gm.click(gm.dialog.getByRole("button", { name: "Delete this track" }));
  expect(await gm.notifications()).toEqual([expect.stringContaining("bring it back")]);
  expect(await pageOf(player1)).not.toMatch(/Vault|sp-tracks/);
  await gm.screen.toggle();
  await gm.screen.press(played.id, 'button:has-text("New track")');
  await gm.click(gm.dialog.getByRole("button", { name: "Bring back Vault" }));
  expect(await readTrack(player1, "Vault")).toBe("2 / 3");
});

test("players pick a skill by its odds, and the card gives a bracket, its cost and the group's verdict", async () => {
  const { gm, player1 } = await openGame(PDB6, { users });
  await gm.update("Ada", { "system.skills.agility": 3 });
  const window = await openUnfoldedRequest(gm, "pdb6", ["Ada", "Bo"]);
  for (const action of ["addAlternative", "addBracket", "addBracket"])
    await gm.click(window.locator(`[data-action=${action}]`));
  const values = {
    subject: "endurance",
    "dials.needed": "1",
    "alternatives.0.subject": "agility",
    "brackets.0.words": "You <b>slip</b>",
    "brackets.0.cost.kind": "condition:bleeding",
    "brackets.1.words": "A shortcut",
    "brackets.1.from": 0,
    verdict: "all",
  };
  await gm.submit(values, window);
  expect(await gm.read(window)).toMatch(/43\.8% that the group passes.*Two brackets begin at 0/);
  expect([await accessFaults(gm.client), await spills(gm.client)]).toEqual([[], []]);
  await gm.submit({ "brackets.1.from": 2 }, window);

  expect(await player1.read()).toMatch(/Endurance 50% to pass.*Agility 87\.5% to pass 0–1 successes: 50%.*43\.8% that/);
  expect(await pageOf(player1)).not.toMatch(/slip|shortcut/);
  await gm.update("Ada", { "system.skills.agility": 2 });
  expect(await player1.read()).toMatch(/Agility 75% to pass.*37\.5% that/);

  await player1.queueDice(4, 1);
  await player1.click(player1.card.getByRole("button", { name: "Agility" }));
  await player1.unfold(rowOf(player1));
  expect(await player1.read()).toMatch(
    /Passed Rolled with Agility.*You <b>slip<\/b>.*50% that.*Passes: 1 of the 2 needed/,
  );
  await player1.onCard("apply");
  const isBleeding = () => gm.run(() => who("Ada").statuses.has("bleeding"));
  expect(await isBleeding()).toBe(true);
  await gm.unfold(rowOf(gm));
  await gm.type(gm.card.getByLabel("Successes of Ada"), 2);
  expect(await isBleeding()).toBe(false);
  await gm.queueDice(1);
  await gm.onCard("answerRest");
  expect(await player1.read()).toMatch(/Corrected by the GM: \+1.*A shortcut.*The group fails/);
  expect(await accessFaults(player1.client)).toEqual([]);
});

test("a secret track and a blind roll leave nothing on a player's page until they are shown", async () => {
  const { gm, player1 } = await openGame(STARDUST, { users });
  await gm.screen.toggle();
  await gm.screen.press("stardust", 'button:has-text("New track")');
  await gm.submit({ "outline.name": "Alarm", "outline.size": 4, "outline.isSecret": true });
  await gm.closeAll();
  await onTrack(gm, "Alarm", "Ask for a roll");
  await gm.click(gm.dialog.locator("[data-action=addBracket]"));
  const bracket = { "brackets.0.words": "Spotted", "brackets.0.cost.kind": "harm:minor:mental" };
  await gm.submit({ secrecy: "blind", count: "failures", verdict: "anyone", ...bracket });
  await player1.queueDice(1, 1, 1, 1);
  await player1.onCard("answer");
  expect(await readTrack(gm, "Alarm")).toBe("1 / 4");
  expect(await pageOf(player1)).not.toMatch(/Alarm|sp-tracks|Spotted/);
  expect(await player1.message.innerHTML()).not.toMatch(/pass|fail|group|harm|%|round/i);
  expect([await accessFaults(gm.client), await spills(gm.client)]).toEqual([[], []]);

  await onTrack(gm, "Alarm", "Show Alarm");
  await gm.queueDice(1, 1, 1, 1);
  await gm.onCard("answerRest");
  expect([await readTrack(player1, "Alarm"), await readTrack(gm, "Alarm")]).toEqual(["1 / 4", "2 / 4"]);
  expect(await player1.read()).toMatch(/2 of 2 rolled Alarm, round 1$/);
  await gm.onCard("reveal");
  expect(await readTrack(player1, "Alarm")).toBe("2 / 4");
  expect(await player1.read()).toMatch(/Spotted.*The group fails.*Alarm, round 1: \+2 by failures/);
  await onTrack(gm, "Alarm", "Ask the next round");
  expect(await player1.read()).toMatch(/Blind.*0 of 2 rolled Alarm, round 2/);
});
