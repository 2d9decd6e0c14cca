import { firstBarColour } from "../../../foundry/first-bar-colour.ts";
import { actorFrom, savePath } from "../../../foundry/documents.ts";
import { listen } from "../../../foundry/hooks.ts";
import { hasFloor, knowsViewedLevel, pictureOf, setPicture } from "../../../foundry/levels.ts";
import { saveTokenActors } from "../../../foundry/many-actors.ts";
import { distanceTravelled, moveAs, type Movement } from "../../../foundry/movement.ts";
import { allPacks, deltaOf, replaceStored } from "../../../foundry/saved-data.ts";
import { SYSTEM_ID } from "../../../foundry/system.ts";
import { actorTypeOf, games, t } from "../../base/index.ts";
import { transferOf } from "../../cards/index.ts";
import { belongingsOf, clearEmptied, landLeg, modelOf, reversed } from "../../engine/index.ts";
import { expectPresent, expectSame, expectSoon, Skipped } from "./expect.ts";
import { actorTypes, anyActor, create, twinTokens } from "./scratch.ts";

/** With a thumbnail given, Foundry has none to make and store. */
const UNSEEN = { active: false, navigation: false, thumb: "icons/svg/book.svg" };

/** The scenes in our adventures, as Foundry would import them. */
async function encounterScenes(): Promise<{ tokens: object[] }[]> {
  const packs = allPacks().filter(
    (pack) => pack.metadata.packageName === SYSTEM_ID && pack.documentName === "Adventure",
  );
  const documents = (await Promise.all(packs.map((pack) => pack.getDocuments()))).flat();
  return documents.flatMap((one) => (one instanceof Adventure ? one.toObject().scenes : []));
}

export const tokenChecks = {
  async Unlinked() {
    const actor = await anyActor();
    const { twins } = await twinTokens(actor);
    const own = expectPresent(twins[0].actor, "TokenDocument#actor");
    await savePath(own, "system.notes", "<p>own</p>");
    const notes = [actorFrom(own.uuid), twins[1].actor, actor].map((one) => modelOf(one)?.notes);
    expectSame(notes, ["<p>own</p>", "", ""]);
  },

  async TokenData() {
    const [token] = (await twinTokens(await anyActor())).twins;
    await savePath(expectPresent(token.actor, "TokenDocument#actor"), "system.notes", "<p>old</p>");
    await replaceStored(token, { delta: { ...deltaOf(token), system: { biography: "<p>new</p>" } } });
    expectSame(deltaOf(token)?.system, { biography: "<p>new</p>" });
  },

  async ManyTokens() {
    const { scene, twins } = await twinTokens(await anyActor());
    const actors = twins.map((token) => expectPresent(token.actor, "TokenDocument#actor"));
    const [biography, notes] = ["<p>kept</p>", "<p>new</p>"];
    for (const actor of actors) await savePath(actor, "system.biography", biography);
    await saveTokenActors(
      scene,
      actors.map((actor) => ({ actor, system: { notes } })),
    );
    for (const token of twins) {
      expectSame([modelOf(token.actor)?.biography, modelOf(token.actor)?.notes], [biography, notes]);
      const stored = (name: string): unknown => foundry.utils.getProperty(deltaOf(token) ?? {}, `system.${name}`);
      expectSame([stored("biography"), stored("notes")], [biography, notes]);
    }
  },

  async Belongings() {
    const [type] = games.flatMap(({ items }) => Object.keys(items).filter((one) => items[one]?.loot === "stacks"));
    const name = t("POOL.SelfCheck.Name");
    const actor = await create("Actor", { type: actorTypes()[0], items: [{ name, type }] });
    const { twins } = await twinTokens(actor);
    const [from, to] = twins.map((token) => expectPresent(token.actor, "TokenDocument#actor")) as [Actor, Actor];
    const quantities = (): number[][] => [from, to, actor].map((one) => belongingsOf(one).map(({ count }) => count));
    const { id, legs } = transferOf([{ from, to, item: expectPresent(from.items.contents[0], "Item"), count: 1 }]);
    for (const [at, leg] of legs.entries()) await landLeg(leg, `${id}.there.${at}`);
    await clearEmptied(from, legs);
    expectSame(quantities(), [[], [2], [1]]);
    for (const [at, leg] of legs.toReversed().entries()) await landLeg(reversed(leg), `${id}.back.${at}`);
    expectSame(quantities(), [[1], [1], [1]]);
  },

  async Bars() {
    for (const type of actorTypes()) {
      const actor = await create("Actor", { type });
      const bar = (await twinTokens(actor)).twins[0].getBarAttribute("bar1");
      expectSame([bar?.type, bar?.attribute, bar?.editable], ["bar", actorTypeOf(actor)?.bars[0], true]);
    }
  },

  async Statuses() {
    for (const { actors, statuses } of games) {
      for (const { id } of statuses)
        expectPresent(
          CONFIG.statusEffects.find((status) => status.id === id),
          id,
        );
      const { id } = expectPresent(
        statuses.find(({ derived }) => !derived),
        "CONFIG.statusEffects",
      );
      const actor = await create("Actor", { type: Object.keys(actors)[0] });
      for (const active of [true, false]) {
        await actor.toggleStatusEffect(id, { active });
        await expectSoon(
          () => [id, modelOf(actor)?.statusIds().includes(id), actor.statuses.has(id)],
          [id, active, active],
        );
      }
    }
  },

  async BarColours() {
    if (!canvas?.ready) throw new Skipped(t("POOL.SelfCheck.Needs.Scene"));
    for (const type of actorTypes()) {
      const actor = await create("Actor", { type });
      const {
        bars: [attribute = ""],
        worseWhenFull = false,
      } = expectPresent(actorTypeOf(actor), type);
      const [token] = (await twinTokens(actor)).twins;
      const greenAt = (value: number): number => (firstBarColour(token, { attribute, value, max: 10 }) >> 8) & 255;
      expectSame([type, greenAt(1) > greenAt(9)], [type, worseWhenFull]);
    }
  },

  async Scenery() {
    const src = expectPresent(game.system.background, "background");
    const scene = await create("Scene", UNSEEN);
    await setPicture(scene, src);
    expectSame([pictureOf(scene), typeof scene.activate], [src, "function"]);
  },

  async Levels() {
    const { scene, twins } = await twinTokens(await anyActor());
    expectSame([hasFloor(scene, twins[0]), knowsViewedLevel()], [true, true]);
  },

  async Encounters() {
    const scenes = await encounterScenes();
    expectPresent(scenes[0], "Adventure#scenes");
    for (const source of scenes) {
      // With no actors, so that an encounter that has been imported gains no tokens.
      const tokens = source.tokens.map((token) => ({ ...token, actorId: null }));
      const scene = await create("Scene", { ...source, ...UNSEEN, tokens });
      const picture = foundry.utils.getProperty(source, `flags.${SYSTEM_ID}.map`);
      const standing = scene.tokens.filter((token) => hasFloor(scene, token));
      expectSame([pictureOf(scene), standing.length], [picture, tokens.length]);
    }
  },

  async Movement() {
    const [token] = (await twinTokens(await anyActor())).twins;
    const heard = new Map<string, unknown[]>();
    const stop = listen("moveToken", (moved: TokenDocument, movement: Movement, _operation: object, user: User) => {
      const { id, method, origin, destination } = movement;
      if (moved === token)
        heard.set(id, [method, origin.y, destination.y, distanceTravelled(token, movement), user.id]);
    });
    try {
      await moveAs(token, "dragging", [{ y: 200 }]);
      await moveAs(token, "dragging", [{ y: 300 }, { y: 800, action: "blink" }]);
      const expected = [
        ["dragging", 0, 200, 4, game.user.id],
        ["dragging", 200, 800, 2, game.user.id],
      ];
      await expectSoon(() => [...heard.values()], expected);
    } finally {
      stop();
    }
  },

  async Distance() {
    const { scene, twins } = await twinTokens(await anyActor());
    expectSame(
      scene.grid.measurePath(
        twins.map((token) => token.getCenterPoint()),
        {},
      ).distance,
      6,
    );
  },
};
