// A short game for the self-check. It must hold for any dice and any house rules.
import { saveSystem } from "../../foundry/documents.ts";
import { cardNamed, effectsOf, pressApply, undoCard } from "../../table/cards/index.ts";
import { expectPresent, expectSame, expectSoon } from "../../table/features/index.ts";
import { newDraft } from "../checks/draft.ts";
import type { CharacterData } from "../data/character.ts";
import { creatureFor } from "../data/creature.ts";
import type { EnemyData } from "../data/enemy.ts";
import { facesOf, Pdb6Roll } from "../dice/roll.ts";
import { MAX_DICE, MOST_DICE_THROWN, scoreCheck } from "../rules/check.ts";
import { rollDraft } from "./roll.ts";

const QUIETLY = { dialog: false, mode: "self" } as const;
const MOST_TRIES = 5;

/** A hundred dice deal 3 damage unless they fail critically, once in 1,024 throws. */
async function sureHit(hero: Actor, enemy: Actor): Promise<ChatMessage | null> {
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const draft = { ...newDraft(hero, "", "attack"), dice: MAX_DICE, targets: [enemy.uuid ?? ""] };
    const message = await rollDraft(hero, draft, QUIETLY);
    if (!message || message.rolls[0]?.total) return message;
  }
  return null;
}

export async function playShortGame(actors: Record<string, Actor>): Promise<void> {
  const hero = expectPresent(actors.pdbCharacter, "pdbCharacter");
  const enemy = expectPresent(actors.pdbEnemy, "pdbEnemy");
  await saveSystem<CharacterData>(hero, { skills: { endurance: 4 } });
  expectSame(creatureFor(hero).life.value, 4);
  await saveSystem<EnemyData>(enemy, { life: { size: 5 } });

  const check = await rollDraft(hero, newDraft(hero, "endurance", "check"), QUIETLY);
  const stored = Roll.fromJSON(JSON.stringify(expectPresent(check?.rolls[0], "ChatMessage#rolls")));
  expectSame(stored.total, scoreCheck({ dice: 4, faces: facesOf(stored) }).successes);
  expectSame(Pdb6Roll.fromFaces({ dice: 3, bonus: 0 }, [6, 6, 2]).total, 3);

  const formula = await new Roll("12d6pdb6").evaluate({ allowInteractive: false });
  const faces = formula.dice.flatMap((die) => die.results.map(({ result }) => result)).slice(0, MOST_DICE_THROWN);
  expectSame(formula.total, scoreCheck({ dice: 12, faces }).successes);

  const message = expectPresent(await sureHit(hero, enemy), "ChatMessage").id ?? "";
  const open = cardNamed(message);
  await pressApply(open, expectPresent(effectsOf(open)[0], "ChatMessage#system"));
  expectSame(creatureFor(enemy).life.value, 2);
  await expectSoon(() => enemy.statuses.has("crippled"), true);
  await undoCard(message);
  expectSame(creatureFor(enemy).life.value, 5);
  await expectSoon(() => enemy.statuses.has("crippled"), false);
}
