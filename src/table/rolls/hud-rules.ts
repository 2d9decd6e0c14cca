/** What makes sense for one creature, as it is now. The token HUD offers nothing else; its sheet still offers all. */
export interface Prospects {
  isDead: boolean;
  /** By the id of a `Rollable`. */
  canRoll(what: string): boolean;
  /** By the id of an `AmountKind`. */
  canTake(kind: string): boolean;
  /** Whether there is any of that kind to heal. */
  hasLost(kind: string): boolean;
  /** By the id of a `Tool`. */
  hasUseFor(tool: string): boolean;
}

export type HudRules = (actor: Actor) => Prospects;
