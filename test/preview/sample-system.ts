import { openWorld } from "../browser/harness/index.ts";
import type { WorldOptions } from "../browser/harness/world.ts";

const manifest = {
  esmodules: [],
  packs: [],
  initiative: "1d6",
  primaryTokenAttribute: "life",
  documentTypes: { Actor: { hero: { htmlFields: ["notes"] } }, Item: { tool: {} } },
};

function registerModels() {
  const { ArrayField, HTMLField, NumberField, SchemaField, StringField, TypedObjectField } = foundry.data.fields;
  const count = (initial) =>
    new NumberField({ required: true, nullable: false, integer: true, min: 0, max: 10, initial });
  CONFIG.Actor.dataModels.hero = class extends foundry.abstract.TypeDataModel {
    static defineSchema() {
      return {
        life: new SchemaField({ value: count(5), max: count(5) }),
        title: new StringField({ required: true }),
        notes: new HTMLField(),
        unlisted: new HTMLField(),
        list: new ArrayField(new SchemaField({ x: count(0), y: count(0) })),
        marks: new TypedObjectField(count(0)),
      };
    }
  };
  globalThis.createHero = (data) => Actor.create({ name: "Hero", type: "hero", ...data });
  globalThis.placeTokens = async (actor, count) => {
    const scene = await Scene.create({ name: "Field" });
    const token = await actor.getTokenDocument();
    return scene.createEmbeddedDocuments("Token", Array(count).fill(token));
  };
}

/** The preview with a one-model system in place of ours, so that only the preview is under test. */
export function openSampleWorld(options: WorldOptions = {}) {
  return openWorld({ module: registerModels, ...options, manifest: { ...manifest, ...options.manifest } });
}
