// All that these tests import from `src/` and `scripts/`. The rest they reach as a macro or another client would.
export { mergedLanguage } from "../../scripts/build/language.ts";

/** Imported late, since the system extends Foundry's classes as it loads. */
export async function loadSystem() {
  await import("../../src/main.ts");
  const { games } = await import("../../src/table/games.ts");
  const { say } = await import("../../src/table/words.ts");
  const { stampOf } = await import("../../src/table/changes/ledger.ts");
  const { openCard } = await import("../../src/table/cards/card-model.ts");
  const { effectsOf, requestApply } = await import("../../src/table/cards/card-intents.ts");
  const { standingOf } = await import("../../src/table/cards/receipts.ts");

  return {
    /** The descriptors. */
    games,
    /** Translates a stored phrase. */
    say,
    /** What a click on Apply calls. */
    requestApply,
    /** What a card does, each effect with its stamp, its attempt, and its receipt if `applied`. */
    effectsOf(message) {
      const open = openCard(message);
      return effectsOf(open).map((effect) => ({
        ...effect,
        ...standingOf(open, effect),
        stamp: stampOf(effect.actor, effect.order),
      }));
    },
    /** A PDB-6 roll, with these of the draft's values set as the dialog would leave them. */
    async rollPdb6(actor, what, { purpose, ...choices }) {
      const { newDraft } = await import("../../src/pdb6/play/draft.ts");
      const { rollDraft } = await import("../../src/pdb6/play/roll.ts");
      return rollDraft(actor, { ...newDraft(actor, what, purpose), ...choices }, { dialog: false });
    },
  };
}
