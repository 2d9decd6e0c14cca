// Who is acting and at whom. All of it works with no scene and with the canvas off.

/** Each actor once, though a linked one may have several tokens. */
export function selectedActors(): Actor[] {
  const tokens = canvas?.ready ? (canvas.tokens?.controlled ?? []) : [];
  return [...new Set(tokens.flatMap((token) => token.actor ?? []))];
}

/** The selected token's actor or else the user's character, if `fits` accepts it. */
export const actingActor = (fits: (actor: Actor) => boolean): Actor | null =>
  [...selectedActors(), game.user.character].find((actor) => actor && fits(actor)) ?? null;

export const targetedTokens = (): TokenDocument[] =>
  [...game.user.targets].map((token) => token.document).filter((token) => token.actor);

/** The actor's token in the viewed scene, preferring a selected one. */
export function tokenOf(actor: Actor | null): TokenDocument | null {
  if (!actor || actor.token) return actor?.token ?? null;
  const tokens = canvas?.ready ? actor.getActiveTokens(true) : [];
  return (tokens.find((token) => token.controlled) ?? tokens[0])?.document ?? null;
}

export const viewedScene = (): Scene | null => (canvas?.ready ? canvas.scene : null);
