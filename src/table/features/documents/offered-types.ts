import { playedGames } from "../../base/index.ts";

/** A create dialog's options, with only the types of the games that this world plays. */
export function offeredTypes<O extends { types?: unknown } | undefined>(kind: "actors" | "items", options: O): O {
  const played = playedGames().flatMap((one) => Object.keys(one[kind]));
  const asked = options?.types;
  const types = Array.isArray(asked) ? played.filter((type) => asked.includes(type)) : played;
  return types.length > 0 ? { ...options, types } : options;
}
