import { actorFrom, savePath } from "../../../foundry/documents.ts";
import { saveTokenActors } from "../../../foundry/many-actors.ts";
import { deltaOf, replaceStored } from "../../../foundry/saved-data.ts";
import { actorTypeOf, games } from "../../base/index.ts";
import { modelOf } from "../../engine/index.ts";
import { expectPresent, expectSame, expectSoon } from "./expect.ts";
import { actorTypes, anyActor, create, twinTokens } from "./scratch.ts";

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

  async Scenery() {
    const src = expectPresent(game.system.background, "background");
    // With a thumbnail given, Foundry has none to make and store.
    const thumb = "icons/svg/book.svg";
    const scene = await create("Scene", { active: false, navigation: false, background: { src }, thumb });
    // The two versions keep it under different paths.
    expectSame([src, JSON.stringify(scene.toObject()).includes(src)], [src, true]);
    expectSame(typeof scene.activate, "function");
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
