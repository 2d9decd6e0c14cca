// Everything that can be done with a creature. `foe` is the secret one; Hero is the player's, and Guard is in plain view.
import type { Seat } from "../../browser/driver/seat.ts";

export interface Stage {
  gm: Seat;
  player: Seat;
  game: { id: string; stat: string; pool: string; attack: string; care: string; status: string; command: string };
  foe: string;
  hero: string;
  guard: string;
  /** Puts the foe in the tracker as its way of hiding has it, with the others. */
  startFight(): Promise<void>;
}

export interface Action {
  name: string;
  game?: string;
  /** Not a roll or a change of the GM's own, so the GM's roll mode does not keep it from players. */
  ignoresMode?: boolean;
  /** Needs a token that the player can see and target. */
  needsSight?: boolean;
  needsToken?: boolean;
  /** The GM screen must list it beside Guard, which it does not from another scene. */
  needsGuardsScene?: boolean;
  /** Leaves no card that names the creature, even to the GM. */
  isSilent?: boolean;
  /** It is meant to give a notice. */
  refuses?: boolean;
  run(stage: Stage): Promise<unknown>;
}

const CARD = "#chat [data-message-id]:last-child";
const PANEL = ".application:has(.sp-panel)";
const HIT = Array(12).fill(5);
const MISS = Array(12).fill(1);

const press = (seat, selector, shift = false) => seat.run((given) => press(...given), [selector, shift]);
const enter = (seat, selector, value) => seat.run((given) => enter(...given), [selector, value]);
const onCard = (seat, action, shift?) => press(seat, `${CARD} [data-card-action=${action}]`, shift);

async function submit(seat, values = {}) {
  for (const [name, value] of Object.entries(values)) {
    const isChoice = name === "check.purpose";
    await enter(seat, `${PANEL} [name="${name}"]${isChoice ? `[value=${String(value)}]` : ""}`, isChoice || value);
  }
  await press(seat, `${PANEL} [type=submit]`);
}

/** Through the dialog if there are `values` to give it. */
async function roll(seat, uuid, what, values?, { mode, faces = HIT } = {}) {
  await seat.queueDice(faces);
  const options = { dialog: values !== undefined, mode };
  await seat.run(({ uuid, what, options }) => void game.system.api.roll(uuid, what, options), { uuid, what, options });
  if (values) await submit(seat, values);
}

const target = (seat, uuid) => seat.run((uuid) => canvas.tokens.setTargets(tokensOf([uuid]).map(({ id }) => id)), uuid);

/** The GM chooses whom the newest card is for. */
async function aim({ gm, game }: Stage, uuid) {
  await onCard(gm, game.id === "pdb6" ? "targets" : "aim");
  if (game.id === "pdb6") await enter(gm, `${PANEL} [value="${uuid}"]`, true);
  await submit(gm, game.id === "pdb6" ? {} : { uuid });
}

/** From another scene, Hero cannot be targeted and is chosen afterwards. */
async function attackHero(stage: Stage, values?, mode?) {
  const { gm, foe, hero } = stage;
  await target(gm, hero);
  await roll(gm, foe, stage.game.attack, values, { mode });
  if (await gm.run(() => game.user.targets.size === 0)) await aim(stage, hero);
}

async function applyAndUndo(gm) {
  await onCard(gm, "apply");
  await onCard(gm, "undo");
  await onCard(gm, "apply");
}

const correct = ({ gm, game }: Stage) =>
  game.id === "pdb6"
    ? enter(gm, `${CARD} [data-card-change=correction]`, 1)
    : enter(gm, `${CARD} [data-card-change=rule]`, "graze");

/** Ticks these rows of the GM screen, fills in its bar and presses a button there. */
async function onScreen({ gm, game }: Stage, uuids, button, entries = {}) {
  await gm.run((uuids) => {
    for (const { dataset } of document.querySelectorAll("#sp-screen tbody [data-select]"))
      enter(`[data-select="${dataset.select}"]`, uuids.includes(dataset.select));
  }, uuids);
  const bar = `.sp-screen-bar[data-game=${game.id}]`;
  for (const [name, value] of Object.entries(entries)) await enter(gm, `${bar} [data-entry=${name}]`, value);
  await press(gm, `${bar} ${button}`);
}

async function onHud({ gm }: Stage, uuids) {
  await gm.run(async (uuids) => {
    const tokens = tokensOf(uuids);
    for (const token of tokens) token.control({ releaseOthers: token === tokens[0] });
    await canvas.tokens.hud.bind(tokens[0]);
  }, uuids);
}

const deal = ({ gm, game }: Stage, uuids) =>
  gm.run(async (given) => void (await game.system.api.apply(...given)), [uuids, { [game.pool]: 2 }]);

/** An action on the foe alone, and the same with Guard and Hero. */
const aloneAndMixed = (name: string, run: (stage: Stage, uuids: string[]) => Promise<unknown>, more = {}): Action[] => [
  { name, ...more, run: (stage) => run(stage, [stage.foe]) },
  { name: `${name}, among others`, ...more, run: (stage) => run(stage, [stage.foe, stage.guard, stage.hero]) },
];

async function request(stage: Stage, uuids, secrecy, unfolded?) {
  const { gm, game } = stage;
  await onScreen(stage, uuids, "[data-bar=request]");
  if (unfolded)
    for (const action of ["addAlternative", "addBracket"]) await press(gm, `${PANEL} [data-action=${action}]`);
  await submit(gm, { secrecy, ...(unfolded ?? { "cost.kind": game.pool }) });
  await gm.queueDice(MISS, MISS, MISS);
  // A lone row has only its own button.
  if (uuids.length === 1) await onCard(gm, "answer");
  // A linked foe is friendly, so once players know of it, it rolls with the party.
  for (const action of ["answerEnemies", "answerRest"]) {
    const isOffered = await gm.run((one) => !!document.querySelector(one), `${CARD} [data-card-action=${action}]`);
    if (isOffered) await onCard(gm, action);
  }
  await onCard(gm, uuids.length > 1 ? "applyHits" : "apply");
  if (secrecy !== "open") await onCard(gm, "reveal");
  await onCard(gm, "undo");
}

const opposed = (opponent?) => ({
  "check.purpose": "opposed",
  "check.harms": true,
  ...(opponent && { "check.adding": opponent }),
});

export const ACTIONS: Action[] = [
  { name: "it rolls", run: ({ gm, foe, game }) => roll(gm, foe, game.stat) },
  { name: "it rolls through the dialog", run: ({ gm, foe, game }) => roll(gm, foe, game.stat, {}) },
  {
    name: "it rolls a command",
    run: ({ gm, foe, game }) =>
      gm.run(({ line, actor }) => void game.system.api.command(line, { actor }), { line: game.command, actor: foe }),
  },
  {
    name: "it attacks in the open, by the GM's choice",
    ignoresMode: true,
    async run(stage) {
      await attackHero(stage, undefined, "public");
      await applyAndUndo(stage.gm);
    },
  },
  {
    name: "it attacks, and the GM corrects the hit",
    async run(stage) {
      await attackHero(stage, {});
      await applyAndUndo(stage.gm);
      await correct(stage);
      await stage.player.open("Hero");
      await stage.player.closeAll();
    },
  },
  {
    name: "it tends Hero",
    async run(stage) {
      await roll(stage.gm, stage.foe, stage.game.care);
      await aim(stage, stage.hero);
      await applyAndUndo(stage.gm);
    },
  },
  {
    name: "it posts an item",
    async run({ gm, foe }) {
      await gm.run((foe) => void fromUuidSync(foe).items.contents[0].sheet.render({ force: true }), foe);
      await press(gm, "[data-action=post]");
    },
  },
  {
    name: "Guard attacks it",
    needsToken: true,
    async run({ gm, guard, foe, game }) {
      await target(gm, foe);
      await roll(gm, guard, game.attack, {});
      await applyAndUndo(gm);
    },
  },
  {
    name: "Guard attacks it and Hero at once",
    needsToken: true,
    async run({ gm, guard, foe, hero, game }) {
      await gm.run((uuids) => canvas.tokens.setTargets(tokensOf(uuids).map(({ id }) => id)), [foe, hero]);
      await roll(gm, guard, game.attack, {});
      await applyAndUndo(gm);
    },
  },
  {
    name: "it attacks Hero together with Guard",
    needsGuardsScene: true,
    async run(stage) {
      const { gm, foe, guard, hero } = stage;
      // The screen offers the rolls of its first ticked row.
      const attack = await gm.run(
        async ({ uuids, name }) => {
          const rows = [...document.querySelectorAll("#sp-screen tbody [data-select]")];
          const first = rows.map(({ dataset }) => dataset.select).find((uuid) => uuids.includes(uuid));
          return (await game.system.api.rollables(first)).find(({ id, label }) => [id, label].includes(name)).id;
        },
        { uuids: [foe, guard], name: stage.game.attack },
      );
      await onScreen(stage, [foe, guard], "[data-bar=roll]", { roll: attack });
      await gm.queueDice(HIT, HIT);
      await submit(gm, { "parts.0.target": hero, "parts.1.target": hero });
      await onCard(gm, "applyHits");
      await onCard(gm, "undoHits");
    },
  },
  {
    name: "the GM aims the player's attack at it, and corrects the hit",
    ignoresMode: true,
    async run(stage) {
      await roll(stage.player, stage.hero, stage.game.attack, {});
      await aim(stage, stage.foe);
      await applyAndUndo(stage.gm);
      await correct(stage);
    },
  },
  {
    name: "the player targets it and attacks",
    ignoresMode: true,
    needsSight: true,
    async run({ gm, player, hero, foe, game }) {
      await target(player, foe);
      await roll(player, hero, game.attack, {});
      await applyAndUndo(gm);
    },
  },
  {
    name: "the player tends it, and the write fails once",
    ignoresMode: true,
    refuses: true,
    async run(stage) {
      const { gm, player, hero, foe, game } = stage;
      await roll(player, hero, game.care, {});
      await aim(stage, foe);
      // Where the player may not apply it, it waits for the GM.
      const mayApply = await player.run((card) => !!document.querySelector(`${card} [data-card-action=apply]`), CARD);
      await gm.run(() => void (preview.faults.failWrite = ({ type }) => type !== "ChatMessage"));
      await onCard(mayApply ? player : gm, "apply");
      await gm.run(() => void (preview.faults.failWrite = () => false));
      await onCard(gm, "apply");
    },
  },
  {
    name: "the player's reroll takes back a hit on it, and the write fails",
    game: "stardust",
    ignoresMode: true,
    refuses: true,
    async run(stage) {
      const { gm, player, hero, foe } = stage;
      await roll(player, hero, "Pistol", undefined, { faces: [6, 6, 1, 1] });
      await aim(stage, foe);
      await onCard(gm, "apply");
      await gm.run(() => void (preview.faults.failWrite = ({ type }) => type !== "ChatMessage"));
      await player.queueDice(6);
      await onCard(player, "reroll");
      await gm.run(() => void (preview.faults.failWrite = () => false));
    },
  },
  {
    name: "the player's macro asks for an amount that it lacks",
    ignoresMode: true,
    isSilent: true,
    refuses: true,
    run: ({ player, foe }) => player.run((foe) => game.system.api.apply(foe, { luck: 1 }).catch(() => null), foe),
  },
  ...aloneAndMixed("damage on the GM screen", async (stage, uuids) => {
    await onScreen(stage, uuids, "[data-bar=deal]", { amount: 2, kind: stage.game.pool });
    await onCard(stage.gm, "undoAll");
  }),
  ...aloneAndMixed("a status on the GM screen", async (stage, uuids) => {
    await onScreen(stage, uuids, "[data-bar=set]", { status: stage.game.status });
    await onScreen(stage, uuids, "[data-bar=clear]");
  }),
  ...aloneAndMixed(
    "damage and a status on the HUD",
    async (stage, uuids) => {
      await onHud(stage, uuids);
      await enter(stage.gm, ".sp-hud [data-entry=amount]", 1);
      await press(stage.gm, "[data-hud=deal]");
      for (let times = 0; times < 2; times++) await press(stage.gm, `[data-hud=status][data-id=${stage.game.status}]`);
    },
    { needsToken: true },
  ),
  {
    name: "its bar is typed into",
    run: ({ gm, foe, game }) =>
      gm.run(
        async ([foe, bar]) => void (await fromUuidSync(foe).modifyTokenAttribute(bar, -1, true)),
        [foe, game.pool],
      ),
  },
  {
    name: "it is skipped on a receipt, and tried again",
    refuses: true,
    async run(stage) {
      const { gm, foe, guard, hero } = stage;
      const veto = await gm.run((foe) => Hooks.on("stardust-pdb6.preApply", ({ actor }) => actor.uuid !== foe), foe);
      await deal(stage, [foe, guard, hero]);
      await gm.run((veto) => Hooks.off("stardust-pdb6.preApply", veto), veto);
      await onCard(gm, "retry");
    },
  },
  {
    name: "its status runs out as time passes",
    game: "stardust",
    run: ({ gm, foe }) =>
      gm.run(async (foe) => {
        await fromUuidSync(foe).update({ "system.statuses": [{ name: "Dazed", endsAt: game.time.worldTime + 60 }] });
        await game.system.api.passTime({ hours: 1 });
      }, foe),
  },
  {
    name: "poison and fire put it out of the fight",
    game: "stardust",
    ignoresMode: true,
    isSilent: true,
    async run({ gm, foe, startFight }) {
      const modifiers = ["strainPerHour", "strainPerRound"].map((affects) => ({ affects, value: 30 }));
      const set = (system) =>
        gm.run(async ([foe, system]) => void (await fromUuidSync(foe).update({ system })), [foe, system]);
      const before = await gm.run((foe) => {
        const { strain, harms, statuses, conditions, outAt } = fromUuidSync(foe).system.toObject();
        return { strain, harms, statuses, conditions, outAt };
      }, foe);
      await set({ outAt: "minor", statuses: [{ name: "Dazed", modifiers }] });
      await gm.run(async () => void (await game.system.api.passTime({ hours: 1 })));
      await startFight();
      await gm.nextTurn(3);
      await gm.endFight();
      await set(before);
    },
  },
  ...aloneAndMixed("a rest", async (stage, uuids) => {
    await onScreen(stage, uuids, `[data-tool=${stage.game.id === "pdb6" ? "rest" : "passTime"}]`);
    await submit(stage.gm, { hours: 8 });
    await onCard(stage.gm, "undoAll");
  }),
  ...aloneAndMixed("an open request with a cost", (stage, uuids) => request(stage, uuids, "open")),
  ...aloneAndMixed("a request with a choice, a verdict and a bracket's cost", (stage, uuids) =>
    request(stage, uuids, "open", { verdict: "half", "brackets.0.cost.kind": stage.game.pool }),
  ),
  {
    name: "a blind request with a cost, then shown",
    run: (stage) => request(stage, [stage.foe, stage.guard, stage.hero], "blind"),
  },
  {
    name: "a round of a fight while it is hurt, and the fight's end",
    ignoresMode: true,
    isSilent: true,
    async run({ gm, player, hero, foe, game, startFight }) {
      const setStatus = (active) =>
        gm.run(
          async ([foe, id, active]) => void (await fromUuidSync(foe).toggleStatusEffect(id, { active })),
          [foe, game.status, active],
        );
      await setStatus(true);
      await startFight();
      await gm.nextTurn(3);
      await gm.run(async () => void (await game.combat.previousTurn()));
      // The dialog lists who is in the fight.
      await roll(player, hero, game.attack, {});
      await gm.endFight();
      await setStatus(false);
    },
  },
  ...aloneAndMixed(
    "a harm",
    async (stage, uuids) => {
      await onScreen(stage, uuids, "[data-tool=harm]");
      await submit(stage.gm, { name: "Cut" });
      await onCard(stage.gm, "undoAll");
    },
    { game: "stardust" },
  ),
  {
    name: "an award",
    game: "pdb6",
    // Only a character takes one.
    isSilent: true,
    async run(stage) {
      await onScreen(stage, [stage.foe, stage.hero], "[data-tool=award]");
      await submit(stage.gm);
    },
  },
  {
    name: "it guards Hero, whom Guard then attacks",
    game: "pdb6",
    ignoresMode: true,
    async run({ gm, player, foe, hero, guard }) {
      await roll(gm, foe, "defend", { ally: hero });
      await player.open("Hero");
      await target(gm, hero);
      await roll(gm, guard, "attack");
      await player.closeAll();
    },
  },
  {
    name: "Guard guards it, by cover and by a skill",
    game: "pdb6",
    ignoresMode: true,
    async run({ gm, foe, guard }) {
      await roll(gm, guard, "defend", { ally: foe });
      await gm.run((guard) => void game.system.api.roll(guard, "defend"), guard);
      await enter(gm, `${PANEL} [name=kind][value=skill]`, true);
      await submit(gm, { ally: foe });
      await submit(gm);
    },
  },
  {
    name: "it presses Move",
    game: "pdb6",
    run: ({ gm, foe }) => roll(gm, foe, "move"),
  },
  {
    name: "its token is dragged in its own turn",
    game: "pdb6",
    ignoresMode: true,
    needsToken: true,
    async run({ gm, foe, startFight }) {
      await gm.setting("pdb6-countMoves", true);
      await startFight();
      await gm.run(async (foe) => {
        await game.combat.update({ turn: game.combat.turns.findIndex(({ actor }) => actor.uuid === foe) });
        const { token } = game.combat.combatant;
        await token.move({ y: token.y + 100 }, { method: "dragging" });
      }, foe);
      await gm.endFight();
    },
  },
  {
    name: "it sets an ambush and springs it",
    game: "pdb6",
    async run({ gm, foe, hero }) {
      await roll(gm, foe, "ambush", { trigger: "A door opens" });
      await target(gm, hero);
      await roll(gm, foe, await gm.run((foe) => `spring:${fromUuidSync(foe).system.ambushes[0].id}`, foe));
    },
  },
  {
    name: "it is challenged, answers and loses",
    game: "pdb6",
    ignoresMode: true,
    async run({ gm, foe, guard }) {
      await roll(gm, guard, "agility", opposed(foe));
      await gm.queueDice(MISS);
      await onCard(gm, "answer", true);
      await applyAndUndo(gm);
      await onCard(gm, "reopen");
    },
  },
  {
    name: "it answers the player's open challenge, and wins",
    game: "pdb6",
    needsToken: true,
    async run({ gm, player, foe, hero }) {
      await roll(player, hero, "agility", opposed(), { faces: MISS });
      await gm.run((foe) => void tokensOf([foe])[0].control(), foe);
      await gm.queueDice(HIT);
      await onCard(gm, "answer", true);
      await applyAndUndo(gm);
    },
  },
  {
    name: "it challenges Hero in the open, who answers",
    game: "pdb6",
    ignoresMode: true,
    async run({ gm, player, foe, hero }) {
      await roll(gm, foe, "agility", opposed(hero), { mode: "public" });
      await player.queueDice(MISS);
      await onCard(player, "answer");
      await submit(player);
      await applyAndUndo(gm);
    },
  },
  {
    name: "it hands Hero credits, who spends them before the gift is undone",
    ignoresMode: true,
    isSilent: true,
    refuses: true,
    async run({ gm, foe, hero }) {
      const setCredits = (uuid, credits) =>
        gm.run(
          async ([uuid, credits]) => void (await fromUuidSync(uuid).update({ "system.credits": credits })),
          [uuid, credits],
        );
      await setCredits(foe, 5);
      await gm.run(async (foe) => void (await fromUuidSync(foe).sheet.render({ force: true })), foe);
      await press(gm, "[id$=-purse] [data-action=give]");
      await enter(gm, `${PANEL} [name=to][value="${hero}"]`, true);
      await submit(gm);
      await gm.closeAll(".sp-sheet");
      await setCredits(hero, 0);
      await onCard(gm, "undoTransfer");
    },
  },
];
