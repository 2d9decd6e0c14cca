import { findNamed } from "../../math/names.ts";
import type { ItemModel } from "../../table/engine/index.ts";

export const presetCalled = <M extends ItemModel>(all: readonly M[], name: string): M | undefined =>
  findNamed(name, all, ({ parent }) => [parent.name]) ?? findNamed(name, all, (preset) => preset.otherNames());
