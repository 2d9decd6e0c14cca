export const mayCreate = (name: "Actor" | "Item"): boolean =>
  game.user.can(name === "Actor" ? "ACTOR_CREATE" : "ITEM_CREATE");
