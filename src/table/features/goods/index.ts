import { whole } from "../../../foundry/fields.ts";
import { listen } from "../../../foundry/hooks.ts";
import { DataModel } from "../../../foundry/models.ts";
import { runForUser, STASH_TYPE } from "../../base/index.ts";
import { registerSheets, type SheetView } from "../../ui/index.ts";
import type { CanvasDrop } from "./token-drop.ts";

export class StashModel extends DataModel<Actor> {
  static override defineSchema(): object {
    return { credits: whole() };
  }
}

export function registerGoods(): void {
  const sheet = async (): Promise<SheetView<Actor>> => (await import("./stash.ts")).stashSheet;
  registerSheets("table", { [STASH_TYPE]: { size: { width: 440, height: 460 }, sheet } }, {});
  listen("dropCanvasData", (_canvas: unknown, drop: CanvasDrop) => {
    if (drop.type === "Item") void runForUser(async () => (await import("./token-drop.ts")).dropOnToken(drop));
  });
}
