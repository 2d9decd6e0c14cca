// The harms, statuses and conditions that a request can put at stake. The card keeps a copy of the one chosen.
import { t } from "../../table/base/index.ts";
import { libraryModels, loadRuleEntries } from "../../table/engine/index.ts";
import type { CostGroup } from "../../table/rolls/index.ts";
import { blowOrder } from "../changes/blow.ts";
import { harmFromPreset } from "../changes/harms.ts";
import { putStatus, setCondition, statusFromPreset } from "../changes/statuses.ts";
import { HarmModel, StatusModel } from "../data/items.ts";
import { CONDITIONS } from "../rules/conditions.ts";
import { HARM_KINDS, TIERS } from "../rules/harms.ts";

type Options = CostGroup["options"];

const plainHarms = (): Options =>
  HARM_KINDS.flatMap((kind) =>
    TIERS.map((tier) => ({
      id: `harm:${tier}:${kind}`,
      label: t("STARDUST.Request.Harm", { tier: t(`STARDUST.Tier.${tier}`), kind: t(`STARDUST.Kind.${kind}`) }),
      order: blowOrder({ harm: { tier, kind } }),
    })),
  );

const namedHarm = (preset: HarmModel): Options[number] => ({
  id: `item:${preset.parent.uuid}`,
  label: t("STARDUST.Request.NamedHarm", { name: preset.parent.name, tier: t(`STARDUST.Tier.${preset.tier}`) }),
  order: blowOrder({ harm: harmFromPreset(preset), isCopy: true }),
});

const namedStatus = (preset: StatusModel): Options[number] => ({
  id: `item:${preset.parent.uuid}`,
  label: preset.parent.name,
  order: putStatus.order(statusFromPreset(preset)),
});

const conditions = (): Options =>
  CONDITIONS.map((id) => ({
    id: `condition:${id}`,
    label: t(`STARDUST.Condition.${id}`),
    order: setCondition.order({ id, active: true }),
  }));

const listed = (options: Options): Options =>
  options.toSorted((a, b) => a.label.localeCompare(b.label, game.i18n.lang));

export async function requestCosts(): Promise<CostGroup[]> {
  await loadRuleEntries();
  const [harms, statuses] = [libraryModels("stardustHarm", HarmModel), libraryModels("stardustStatus", StatusModel)];
  return [
    { label: t("STARDUST.Request.Harms"), options: plainHarms() },
    { label: t("POOL.Request.Conditions"), options: conditions() },
    { label: t("STARDUST.Request.Statuses"), options: listed(statuses.map(namedStatus)) },
    { label: t("STARDUST.Request.NamedHarms"), options: listed(harms.map(namedHarm)) },
  ].filter(({ options }) => options.length > 0);
}
