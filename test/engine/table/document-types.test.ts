import { describe, expect, test } from "vitest";
import { createActor, openStage, placeTokens } from "../stage/world.ts";

/** Sets each plain field in turn, and lists every other stored value that moved with it. */
async function updateFieldByField({ kind, type }) {
  const { BooleanField, NumberField, SchemaField, StringField } = foundry.data.fields;
  const { flattenObject, getProperty } = foundry.utils;
  const document = await getDocumentClass(kind).create({ name: "Named", type });
  const stored = () => flattenObject(document.toObject().system);
  const another = (field, value) => {
    if (field.choices) return field.choices.find((choice) => choice !== value);
    if (field instanceof BooleanField) return !value;
    if (field instanceof NumberField) return [value + 1, value - 1].find((next) => field.clean(next) === next);
    // Sixteen letters, which also pass for the id of something that the GM made.
    return field instanceof StringField ? "changedByTheTest" : undefined;
  };
  const leaves = (schema, prefix = "") =>
    Object.entries(schema.fields).flatMap(([name, field]) =>
      field instanceof SchemaField && !field.nullable ? leaves(field, `${prefix}${name}.`) : [[prefix + name, field]],
    );
  const result = { updated: 0, moved: [] };
  for (const [path, field] of leaves(document.system.schema)) {
    const before = stored();
    const shown = getProperty(document.system, path);
    // A pool's value is derived, and writing it stores what is lost.
    const isPool = before[path] === null && shown !== null;
    const value = isPool ? shown - 1 : another(field, before[path]);
    if (value === undefined) continue;
    await document.update({ [`system.${path}`]: value });
    result.updated++;
    const expected = { ...before, ...(isPool ? { [path.replace(/value$/, "lost")]: 1 } : { [path]: value }) };
    // A rule: a passed death save ends once Life is above 0.
    if (path.startsWith("life.") && document.system.life.value > 0 && path !== "life.size") expected.spared = false;
    for (const [key, now] of Object.entries(stored())) {
      if (JSON.stringify(now) !== JSON.stringify(expected[key])) result.moved.push(`${path} moved ${key}`);
    }
  }
  return result;
}

describe.each([13, 14])("on v%i", (core) => {
  test("every type is made from a name alone, and updating one field resets no other", async () => {
    await openStage({ core });
    const types = game.system.documentTypes;
    expect([Object.keys(types.Actor).length, Object.keys(types.Item).length]).toEqual([5, 10]);
    for (const kind of ["Actor", "Item"]) {
      for (const type of Object.keys(types[kind])) {
        const { updated, moved } = await updateFieldByField({ kind, type });
        expect(updated, type).toBeGreaterThan(0);
        expect(moved, type).toEqual([]);
      }
    }
  });

  test("a new character's token is linked and a new enemy's is not, and each has two bars", async () => {
    await openStage({ core });
    const types = Object.keys(game.system.documentTypes.Actor);
    for (const type of types) await createActor({ name: type, type });
    await placeTokens(...types.map((name) => [name]));
    const bars = (token) =>
      ["bar1", "bar2"].map((bar) => token.getBarAttribute(bar)).filter((bar) => bar?.max > 0 && bar.editable);
    const tokens = canvas.scene.tokens.map((token) => [token.actor.type, [token.actorLink, bars(token).length]]);
    expect(tokens.length).toBe(types.length);
    expect(Object.fromEntries(tokens)).toMatchObject({
      stardustCharacter: [true, 2],
      stardustNpc: [false, 2],
      pdbCharacter: [true, 2],
      pdbEnemy: [false, 2],
      partyStash: [false, 0],
    });
  });
});
