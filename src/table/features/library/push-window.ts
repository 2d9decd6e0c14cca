// The preview of a push: who has a copy of an entry, and what would change in it.
import { typeOf } from "../../../foundry/documents.ts";
import { copiesOf, counted, gameOf, isSecondClick, nameOf, Refusal, say, t, unlessUnderWay } from "../../base/index.ts";
import { loadLibrary, originOf } from "../../engine/index.ts";
import { openPanel } from "../../ui/index.ts";
import { copiesOfEntry, faceOf, isAlike, pushedFace } from "./copies.ts";
import { type Difference, differenceOf } from "./differences.ts";
import { lastPushed, push, undoPush } from "./push.ts";
import type { LibraryRules } from "./rules.ts";

interface Pushing {
  /** The UUIDs of the copies that are unticked. */
  spared: string[];
  /** What was just done, in words. */
  done: string;
}

interface Holder {
  uuid: string;
  label: string;
  isTicked: boolean;
  isByName: boolean;
}

interface PushView {
  /** Copies that change alike are listed together. */
  groups: (Difference & { holders: Holder[] })[];
  status: string;
  unchanged: string | false;
  hasEffects: boolean;
  update: string | false;
  undo: string | false;
}

function holderName({ actor, name }: Item, entry: Item): string {
  if (!actor) return name;
  const tokens = copiesOf(actor).length;
  const notes = [
    actor.token?.parent?.name,
    tokens > 0 && say(counted("POOL.Library.Push.Tokens", tokens)),
    name !== entry.name && name,
  ].filter(Boolean);
  return notes.length > 0 ? `${nameOf(actor)} (${notes.join(", ")})` : nameOf(actor);
}

const outdated = (entry: Item, rules: LibraryRules): Item[] =>
  copiesOfEntry(entry).filter((copy) => !isAlike(faceOf(copy), pushedFace(copy, entry, rules)));

function pushView(entry: Item, rules: LibraryRules, { spared, done }: Pushing): PushView {
  const [all, changing] = [copiesOfEntry(entry), outdated(entry, rules)];
  const groups = new Map<string, PushView["groups"][number]>();
  for (const copy of changing) {
    const difference = differenceOf(copy, pushedFace(copy, entry, rules), rules);
    const key = JSON.stringify(difference);
    const group = groups.get(key) ?? { ...difference, holders: [] };
    const uuid = copy.uuid ?? "";
    const isByName = originOf(copy)?.uuid !== entry.uuid;
    group.holders.push({ uuid, label: holderName(copy, entry), isTicked: !spared.includes(uuid), isByName });
    groups.set(key, group);
  }
  const same = all.filter((copy) => !changing.includes(copy)).map((copy) => holderName(copy, entry));
  const ticked = changing.filter(({ uuid }) => !spared.includes(uuid ?? "")).length;
  const undoable = lastPushed(entry).length;
  return {
    groups: [...groups.values()],
    status:
      done || (all.length > 0 ? say(counted("POOL.Library.Push.Copies", all.length)) : t("POOL.Library.Push.None")),
    unchanged: same.length > 0 && t("POOL.Library.Push.Unchanged", { names: same.join(", ") }),
    hasEffects: changing.length > 0 && entry.effects.size > 0,
    update: ticked > 0 && say(counted("POOL.Library.Push.Update", ticked)),
    undo: undoable > 0 && say(counted("POOL.Library.Push.Undo", undoable)),
  };
}

export async function askPush(entry: Item, rules: LibraryRules): Promise<unknown> {
  if (!game.user.isGM) throw new Refusal("POOL.Refusal.NotYours");
  await loadLibrary(typeOf(entry));
  const once = (work: () => Promise<void>): Promise<void> => unlessUnderWay(`push ${entry.uuid}`, work);
  return openPanel<Pushing, null, PushView>({
    id: "library-push",
    title: t("POOL.Library.Push.Title", { what: entry.name }),
    theme: gameOf(entry)?.id ?? "table",
    width: 480,
    template: "table/library/push",
    state: { spared: [], done: "" },
    context: (state) => pushView(entry, rules, state),
    actions: {
      spare({ state }, { dataset: { uuid = "" } }) {
        state.spared = state.spared.includes(uuid)
          ? state.spared.filter((one) => one !== uuid)
          : [...state.spared, uuid];
      },
      update: ({ state }, _target, event) =>
        isSecondClick(event) ||
        once(async () => {
          const copies = outdated(entry, rules).filter(({ uuid }) => !state.spared.includes(uuid ?? ""));
          await push(entry, copies, rules);
          state.done = say(counted("POOL.Library.Push.Done", copies.length));
        }),
      undo: ({ state }, _target, event) =>
        isSecondClick(event) ||
        once(async () => {
          await undoPush(entry);
          state.done = t("POOL.Library.Push.Undone");
        }),
    },
    redrawOn: ["createItem", "updateItem", "deleteItem", "updateActor", "deleteActor", "deleteToken"],
    opened: ({ element }) => element.querySelector<HTMLElement>("[data-action=update], .sp-push")?.focus(),
  });
}
