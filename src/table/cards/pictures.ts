// A card stores no picture. They are looked up for each viewer, so that hiding a creature hides its face too.
import { actorFrom } from "../../foundry/documents.ts";
import { mayPicture, tokenPicture } from "../base/index.ts";

/** Foundry's placeholders, a wildcard for several files, and a token that is a video. */
const NO_PICTURE = /mystery-man|item-bag|\*|\.(webm|mp4|m4v|ogv)(\?|$)/i;

/** For `table/pictures`: the roller, whom the card calls `name`, and their item of that name if they have one. */
export function picturesOf(roller: string, name: string, item = ""): string[] {
  const actor = actorFrom(roller);
  if (!actor || !mayPicture(actor, name)) return [];
  const paths = [tokenPicture(actor), actor.items.getName(item)?.img];
  return paths.filter((path): path is string => !!path && !NO_PICTURE.test(path));
}
