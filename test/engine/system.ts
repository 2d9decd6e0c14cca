// All that these tests reach in the running system. The rest they do as a macro or another client would.

/** By pattern, so that linting the tests does not take in Foundry's types. */
const FILES = import.meta.glob(["../../src/**/*.ts", "!**/*.d.ts"]);

const load = (path) => FILES[`../../src/${path}`]();

/** Imported late, since the system extends Foundry's classes as it loads. */
export async function loadSystem() {
  await load("main.ts");
  const { games, partyOf, percent, say, shownName } = await load("table/base/index.ts");
  const { sendIntent, stampOf } = await load("table/engine/index.ts");
  const { applyIntent, effectsOf, give, goodsCard, openCard, picturesOf, postCard, spending, standingOf } =
    await load("table/cards/index.ts");

  return {
    /** The descriptors. */
    games,
    partyOf,
    picturesOf,
    percent,
    shownName,
    /** Translates a stored phrase. */
    say,
    /** What the Give window calls. */
    give,
    /** Posts a card that only uses up some of an item. */
    spend: (item, amount) => postCard(goodsCard, { game: "", lines: [] }, { transfers: [spending(item, amount)] }),
    /** What a click on Apply calls. */
    requestApply: (input) => sendIntent(applyIntent, input),
    /** What a card does, each effect with its stamp, its attempt, and its receipt if `applied`. */
    effectsOf(message) {
      const open = openCard(message);
      return effectsOf(open).map((effect) => ({
        ...effect,
        ...standingOf(open, effect),
        stamp: stampOf(effect.actor, effect.order),
      }));
    },
    /** A progress track, with its `value`, and as much of that as is `shown` to players. */
    async readTrack(id) {
      const { withCards } = await load("table/features/requests/fillings.ts");
      const { requireTrack } = await load("table/features/tracks/store.ts");
      const { shownValueOf, valueOf } = await load("table/features/tracks/track.ts");
      const track = withCards(requireTrack(id));
      return { ...track, value: valueOf(track), shown: shownValueOf(track) };
    },
    /** The library's lookups, and what its windows call, for one game. */
    async library(gameId) {
      const files = ["copies", "differences", "push", "search", "secrets"].map((name) => `features/library/${name}`);
      const parts = await Promise.all(["engine/index", ...files].map((path) => load(`table/${path}.ts`)));
      return Object.assign({ rules: (await load(`${gameId}/ui/tools/library.ts`)).library }, ...parts);
    },
    /** What the import window calls. */
    async importing() {
      const files = ["catalogue", "export", "headers", "preview", "text/read", "world", "write"];
      return Object.assign({}, ...(await Promise.all(files.map((name) => load(`table/features/import/${name}.ts`)))));
    },
    /** What an actor's printout is drawn from. */
    async paperOf(actor, options) {
      const { id } = games.find((one) => actor.type in one.actors);
      const { paperOf } = await load(`${id}/ui/sheets/paper/index.ts`);
      return paperOf(actor, { blank: false, isForGm: false, ...options });
    },
    /** What the party window's template is given, for this user. */
    partyView: async () => (await load("table/features/party/window.ts")).partyView(),
    /** Plays fights between these actors as a forecast does. Each has its events, with their dice and the states before. */
    async scriptFights(sides, { metres = null, tactics, seeds }) {
      const [{ Cast }, { Pacer }] = [
        await load("table/features/forecast/cast.ts"),
        await load("table/features/forecast/pacer.ts"),
      ];
      const [{ Fight }, { seededDraw }] = [await load("math/forecast/fight.ts"), await load("math/forecast/dice.ts")];
      const lineup = await (await Cast.for(sides, metres, new Pacer())).lineup(sides, { tactics });
      return seeds.map((seed) => {
        const [events, draw] = [[], seededDraw(seed)];
        function die() {
          events.at(-1).faces.push(draw(6) + 1);
          return events.at(-1).faces.at(-1);
        }
        const fight = new Fight(lineup, { die, draw }, (event) =>
          events.push({ ...event, faces: [], before: [...fight.contenders] }),
        );
        while (!fight.ending) fight.playTurn();
        return { seed, events, ending: fight.ending, after: fight.contenders };
      });
    },
    /** What the GM's controls on a Stardust card call. */
    stardustCorrections: () => load("stardust/cards/check/correcting.ts"),
    /** A Stardust attack on the targeted tokens, after `choose` has changed its draft as the dialog would. */
    async attackWith(actor, weapon, choose) {
      const { draftAttack } = await load("stardust/checks/attack-draft.ts");
      const { rollAttack } = await load("stardust/ui/roll.ts");
      const draft = draftAttack(actor.system, weapon.system);
      choose(draft);
      return rollAttack(actor.system, weapon.system, draft, { dialog: false });
    },
    /** What the HUD does for several attackers, with Shift held. */
    async attackTogether(actors, label) {
      const { attackTogether } = await load("table/features/attacks/mob.ts");
      const { playOf } = await load("table/rolls/index.ts");
      const play = await playOf(games.find((one) => actors[0].type in one.actors).id);
      const attack = play.rollables(actors[0]).find((one) => one.label === label);
      return attackTogether(play, actors, attack, false);
    },
    /** What the HUD's panel offers this user for these actors. */
    async forecastRemarks(forecast) {
      const { resultView } = await load("table/features/forecast/result.ts");
      return resultView(forecast, { rules: { notes: [], woundLabel: String }, unarmed: [] }).remarks;
    },
    async hudOffers(...actors) {
      const { offersFor } = await load("table/features/hud/view.ts");
      const { playOf } = await load("table/rolls/index.ts");
      const played = games.find((one) => actors[0].type in one.actors);
      return offersFor(played, await playOf(played.id), actors);
    },
    /** What the card's template is given, for this user. */
    async viewOf(message) {
      const { kind, card } = openCard(message);
      return kind.view(card);
    },
    /** Clicks a card's own button, as with Shift held. */
    async press(message, action) {
      const { kind, card } = openCard(message);
      return (kind.actions ?? (await kind.loadActions()))[action](card, null, { shiftKey: true });
    },
    /** A PDB-6 roll, after each `[control, value]` was chosen in the dialog in turn. */
    async rollPdb6After(actor, what, choices) {
      const { letFollow, newDraft } = await load("pdb6/checks/draft.ts");
      const { rollDraft } = await load("pdb6/ui/roll.ts");
      const draft = newDraft(actor, what);
      for (const [name, value] of choices) letFollow(Object.assign(draft, { [name]: value }), name);
      return rollDraft(actor, draft, { dialog: false });
    },
    /** A PDB-6 roll, with these of the draft's values set as the dialog would leave them. */
    async rollPdb6(actor, what, { purpose, ...choices }) {
      const { newDraft } = await load("pdb6/checks/draft.ts");
      const { rollDraft } = await load("pdb6/ui/roll.ts");
      return rollDraft(actor, { ...newDraft(actor, what, purpose), ...choices }, { dialog: false });
    },
  };
}
