import { recordOf, Refusal } from "../base/index.ts";
import { asItStands, type CardAction, type CardKind } from "../cards/index.ts";
import { type CardFace, playOf } from "./play.ts";

/** The `view` and the named `actions` of a kind of card, which hand on to its entry in the game's `cardFaces`. */
export function faceOf<D extends object>(
  gameId: string,
  type: string,
  actionNames: readonly string[],
): Required<Pick<CardKind<D>, "view" | "actions">> {
  async function load(): Promise<CardFace<object>> {
    const face = (await playOf(gameId)).cardFaces[type];
    if (!face) throw new Refusal("POOL.Refusal.Malformed");
    return face;
  }
  const actionNamed =
    (name: string): CardAction<D> =>
    async (card, target, event) => {
      const actions = await (await load()).actions();
      return actions[name]?.(asItStands(card), target, event);
    };
  return { view: async (card) => (await load()).view(card), actions: recordOf(actionNames, actionNamed) };
}
