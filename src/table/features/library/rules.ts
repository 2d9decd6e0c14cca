/** What the picker, an entry's sheet and a push need of a game. */
export interface LibraryRules {
  /** Translated, for this actor if there is one. */
  costs(item: Item, actor: Actor | null): string[];
  /** What it does beyond its `facts`, translated. */
  details(item: Item): string[];
  /** The fields of `system` that are a copy's own, besides its quantity, being in use, uses spent and `grantedBy`. */
  own: readonly string[];
  /** The texts that are a copy's own while its entry leaves them blank. */
  ownUnlessSet: readonly string[];
  /** The list in a species' `system`, and language keys for its section. */
  grants: Record<"field" | "heading" | "add" | "hint", string>;
}
