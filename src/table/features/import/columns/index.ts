// What a game builds its columns from.
export { asMember, isQuoted, quoted, splitBrackets, splitLabel, splitList, unquoted } from "../text/lists.ts";
export { excerpt } from "../text/grid.ts";
export * from "./belongings.ts";
export * from "./common.ts";
export * from "./fields.ts";
export * from "./species.ts";
export * from "./usage.ts";
export * from "./values.ts";
