import { systemOf } from "../../foundry/documents.ts";
import { choice, entries, type Entry, text, whole } from "../../foundry/fields.ts";
import { signed, t } from "../../table/base/index.ts";
import { itemModel, type Named } from "../../table/engine/index.ts";
import type { Discount } from "../rules/feats.ts";
import { FEAT_KINDS } from "../rules/points.ts";
import { skillName } from "./facts.ts";
import { pointsLabel } from "./labels.ts";

export interface SpeciesData {
  bonuses: (Entry & { skill: string; amount: number })[];
  discounts: (Entry & Discount)[];
  /** Copied, free of cost, to a character who takes the species. */
  feats: (Entry & Named)[];
}

export class SpeciesModel extends itemModel<SpeciesData>(() => ({
  bonuses: entries({ skill: text("endurance"), amount: whole(1, { min: -5, max: 5 }) }),
  discounts: entries({ kind: choice(FEAT_KINDS, "power"), name: text(), points: whole(1, { min: 0, max: 10 }) }),
  feats: entries({ uuid: text(), name: text() }),
})) {
  override get granted(): Named[] {
    return this.feats;
  }

  override facts(): string[] {
    return [
      ...this.bonuses.map(({ skill, amount }) => `${signed(amount)} ${skillName(skill, this.parent.actor)}`),
      ...this.discounts.map(({ kind, name, points }) =>
        t("PDB6.Fact.Discount", { name: name || t(`PDB6.FeatKind.${kind}`), points: pointsLabel(points) }),
      ),
      ...this.feats.map(({ name }) => name),
    ];
  }
}

export const speciesOf = (actor: Actor | null): SpeciesModel[] =>
  actor?.items.contents.flatMap((item) => systemOf(item, SpeciesModel) ?? []) ?? [];
