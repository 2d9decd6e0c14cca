import { listen } from "../../foundry/hooks.ts";
import { runForUser } from "../base/index.ts";
import { itemModelOf } from "./item-model.ts";
import { actsFor } from "./writer.ts";

export function watchGrants(): void {
  for (const hook of ["createItem", "deleteItem"])
    listen(hook, (item: Item, _options: object, userId: string) => {
      const { actor } = item;
      if (actor && itemModelOf(item)?.granted && actsFor(userId))
        void runForUser(async () => (await import("./grants.ts")).settleGrants(item, actor));
    });
}
