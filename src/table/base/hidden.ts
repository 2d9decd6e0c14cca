// The one answer to "may players know of this creature, and by what name?"
import { actorFrom } from "../../foundry/documents.ts";
import { currentMode, type Mode } from "../../foundry/modes.ts";
import { nameOf } from "./actors.ts";
import { revealEnemies } from "./settings.ts";
import { type Phrase, phrase, type PhraseData, t, wordsFor } from "./text.ts";

/** Whether every player may see an actor's Defense and wounds. */
export const playersSeeDetailsOf = (actor: Actor | null): boolean =>
  revealEnemies.get() || (actor?.hasPlayerOwner ?? false);

/** Whether this user may. */
export const seesDetailsOf = (actor: Actor | null): boolean =>
  game.user.isGM || playersSeeDetailsOf(actor) || (actor?.testUserPermission(game.user, "OBSERVER") ?? false);

/** Whether this user may read why a roll has the dice that it has, which names its roller's wounds. */
export const seesWorkingOf = (roller: string): boolean => !roller || seesDetailsOf(actorFrom(roller));

/** What the GM's creatures do on the quiet, such as recovering or lying in ambush, stays secret even in plain view. */
export const actsInSecret = (actor: Actor): boolean => !actor.hasPlayerOwner;

const players = (): User[] => game.users.filter((user) => !user.isGM);

const tokensOf = (actor: Actor): TokenDocument[] =>
  actor.token ? [actor.token] : actor.getDependentTokens().filter(({ actorLink }) => actorLink);

const combatantsOf = (actor: Actor): Combatant[] =>
  game.combats.contents.flatMap(({ combatants }) =>
    combatants.filter((one) => one.actorId === actor.id && one.actor === actor),
  );

const isOpenToPlayers = (scene: Scene | null): boolean =>
  scene !== null &&
  (scene.active ||
    players().some((user) => user.viewedScene === scene.id || scene.testUserPermission(user, "LIMITED")));

const isInView = (token: TokenDocument): boolean => !token.hidden && isOpenToPlayers(token.parent);

/** The tracker shows a fight to those who can see its scene, or to everyone if it has none. */
const isInTracker = ({ hidden, parent }: Combatant): boolean =>
  !hidden && (!parent?.scene || isOpenToPlayers(parent.scene));

/**
 * Players know of their own, and of whoever they can find: on a map that is open to them, in the tracker, or in their
 * sidebar. Hiding a creature's token or its row in the tracker outweighs the rest.
 */
export function isHidden(actor: Actor): boolean {
  if (actor.hasPlayerOwner) return false;
  const [tokens, combatants] = [tokensOf(actor), combatantsOf(actor)];
  if (combatants.some(({ hidden }) => hidden)) return true;
  if (tokens.some(isInView)) return false;
  if (tokens.some(({ hidden }) => hidden)) return true;
  const isInSidebar = !actor.isToken && players().some((user) => actor.testUserPermission(user, "LIMITED"));
  return !combatants.some(isInTracker) && !isInSidebar;
}

function knownToken(actor: Actor): TokenDocument | null | undefined {
  const tokens = tokensOf(actor);
  const seen = actor.token ?? tokens.find(isInView) ?? combatantsOf(actor).find(isInTracker)?.token;
  // A token that they have not seen may be the disguise of someone whom they know.
  return seen ?? (isHidden(actor) ? tokens[0] : null);
}

/** Players know a creature by its token's name, since its actor's may give away who it really is. */
export const tokenName = (actor: Actor): string =>
  knownToken(actor)?.name ?? (actor.hasPlayerOwner ? actor.name : actor.prototypeToken.name);

/** And by its token's picture, for the same reason. Their own they know by their portraits. */
export const tokenPicture = (actor: Actor): string | null | undefined =>
  actor.hasPlayerOwner ? actor.img : (knownToken(actor) ?? actor.prototypeToken).texture.src;

/** Whether this user may see the one whom a card calls `name`. A new face would give away an old card's disguise. */
export const mayPicture = (actor: Actor, name: string): boolean =>
  actor.isOwner || (!isHidden(actor) && tokenName(actor) === name);

/** What a card that anyone may read calls this creature. */
export const publicName = (actor: Actor): string => (isHidden(actor) ? t("POOL.Hidden") : tokenName(actor));

/** What this user calls it. */
export const knownName = (actor: Actor): string => (actor.isOwner ? nameOf(actor) : publicName(actor));

/** For a refusal that names the creature. The GM's client may be refusing a player, so it carries both names. */
export const namesOf = (actor: Actor): PhraseData => ({ name: knownName(actor), publicName: publicName(actor) });

/** A refusal's reason as this user may read it. */
export function toldTo(user: User, { key, data }: Phrase): Phrase {
  return phrase(key, user.isGM || !data?.publicName ? data : { ...data, name: data.publicName });
}

/** Whether a `publicName` keeps the name back. Its card may have been made in another language. */
export const isNameless = (name: string): boolean => wordsFor("POOL.Hidden").includes(name);

/** Whether this user may know of the one whom a card calls by this `publicName`. */
export const knowsOf = (name: string): boolean => game.user.isGM || !isNameless(name);

/** A `publicName` from a card, as this user reads it: the GM is told who was hidden. */
export function shownName(uuid: string, name: string): string {
  if (!isNameless(name)) return name;
  const actor = game.user.isGM ? actorFrom(uuid) : null;
  return actor ? t("POOL.HiddenAs", { name: nameOf(actor) }) : t("POOL.Hidden");
}

/** At a table with no map a creature has no place to be seen in. Its rolls are open, and only its name is not. */
export const isOutOfSight = (actor: Actor): boolean =>
  isHidden(actor) && tokensOf(actor).length + combatantsOf(actor).length > 0;

/** Who sees a card unless its maker says otherwise: as they chose in chat, but the GM if its roller is out of sight. */
export function usualMode(actor: Actor | null): Mode {
  const mode = currentMode();
  return mode === "public" && actor && isOutOfSight(actor) ? "gm" : mode;
}
