// Cards call an actor by its token's name, so a new name has to reach the tokens, unless that could give away a secret.
import { save } from "../../../foundry/documents.ts";
import { listen } from "../../../foundry/hooks.ts";
import { gameOf, notify, partyOf, runForUser, t } from "../../base/index.ts";

/** Of the actors that this tab is renaming. */
const formerNames = new WeakMap<Actor, string>();

/** Players may know one of the GM's creatures as "Stranger" long after the GM has given it a name. */
const keepsDisguise = (actor: Actor): boolean =>
  actor.getDependentTokens().length > 0 && !actor.hasPlayerOwner && !partyOf(gameOf(actor)?.id ?? "").includes(actor);

/** For an update that is about to be sent. */
export function prepareRenaming(actor: Actor, changes: { name?: string | null | undefined }): void {
  if (!changes.name || changes.name === actor.name || actor.isToken) return;
  formerNames.set(actor, actor.name);
  const follows =
    actor.prototypeToken.name === actor.name && !foundry.utils.hasProperty(changes, "prototypeToken.name");
  if (follows && !keepsDisguise(actor)) foundry.utils.setProperty(changes, "prototypeToken.name", changes.name);
}

/** Numbered copies keep their numbers, and a token with a name of its own keeps that. */
async function renameTokens(actor: Actor, former: string): Promise<void> {
  const numberOf = ({ name }: TokenDocument): string => name.slice(former.length);
  const alike = actor
    .getDependentTokens()
    .filter((token) => token.name.startsWith(former) && /^( \d+)?$/.test(numberOf(token)));
  if (alike.length === 0) return;
  if (keepsDisguise(actor)) notify(t("POOL.Hud.KeptName", { name: actor.name, former }), "info");
  else for (const token of alike) await save(token, { name: actor.name + numberOf(token) });
}

export function followNames(): void {
  listen("updateActor", (actor: Actor) => {
    const former = formerNames.get(actor);
    if (former === undefined || former === actor.name) return;
    formerNames.delete(actor);
    void runForUser(() => renameTokens(actor, former));
  });
  // The sheet of a token's own actor is headed by the token's name.
  listen("updateToken", (token: TokenDocument, changes: object) => {
    if ("name" in changes && !token.actorLink) token.actor?.render();
  });
}
