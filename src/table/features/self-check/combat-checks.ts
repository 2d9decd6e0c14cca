import { createEmbedded, save } from "../../../foundry/documents.ts";
import { t } from "../../base/index.ts";
import { expectPresent, expectSame, expectSoon, Skipped } from "./expect.ts";
import { anyActor, create, twinTokens } from "./scratch.ts";

/** A combat that is in nobody's tracker. The second token has the higher initiative. */
async function twinCombat(): Promise<{ combat: Combat; twins: [TokenDocument, TokenDocument] }> {
  const { scene, twins } = await twinTokens(await anyActor());
  const combat = await create("Combat", { scene: scene.id, active: false });
  const entries = twins.map(({ id, actorId }, initiative) => ({ tokenId: id, sceneId: scene.id, actorId, initiative }));
  await createEmbedded(combat, "Combatant", entries);
  await expectSoon(() => combat.turns.map(({ tokenId }) => tokenId), [twins[1].id, twins[0].id]);
  return { combat, twins };
}

export const combatChecks = {
  async Turns() {
    const { combat, twins } = await twinCombat();
    await twins[1].actor?.toggleStatusEffect(CONFIG.specialStatusEffects.DEFEATED, { active: true });
    await expectSoon(() => combat.turns.map(({ isDefeated }) => isDefeated), [true, false]);
  },

  async Tokenless() {
    const actor = await anyActor();
    // A combat with no scene is in everyone's tracker, so its row is hidden.
    const combat = await create("Combat", { scene: null, active: false });
    await createEmbedded(combat, "Combatant", [{ actorId: actor.id, hidden: true }]);
    await expectSoon(() => combat.turns.map((one) => one.actor?.uuid), [actor.uuid]);
    expectSame(typeof combat.settings.skipDefeated, "boolean");
  },

  async Initiative() {
    const first = expectPresent((await twinCombat()).combat.turns[0], "Combat#turns");
    Object.assign(first, { _getInitiativeFormula: () => "7" });
    expectSame(first.getInitiativeRoll().formula, "7");
  },

  async TurnEvents() {
    if (!game.user.isActiveGM) throw new Skipped(t("POOL.SelfCheck.Needs.ActiveGM"));
    const { combat } = await twinCombat();
    const heard: unknown[] = [];
    const note =
      (phase: string) =>
      async (combatant: Combatant, { round }: { round: number }) => {
        heard.push([phase, round, combatant.initiative]);
      };
    Object.assign(combat, { _onStartTurn: note("start"), _onEndTurn: note("end") });
    // Not `nextTurn`, which may move the world clock.
    await save(combat, { round: 1, turn: 0 });
    await expectSoon(() => heard, [["start", 1, 1]]);
    await save(combat, { turn: 1 });
    await expectSoon(
      () => heard.slice(1),
      [
        ["end", 1, 1],
        ["start", 1, 0],
      ],
    );
    expectSame([combat.previous?.round, combat.previous?.turn], [1, 0]);
  },
};
