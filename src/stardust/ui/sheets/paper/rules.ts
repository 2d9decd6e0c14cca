// The reference page: the rules in our own sentences, as this world plays them, and then the GM screen's tables.
import { t } from "../../../../table/base/index.ts";
import { healingTable, stated } from "../../../../table/features/index.ts";
import type { PaperOptions, PaperSection } from "../../../../table/ui/index.ts";
import { defaultEntryName, findHarms, thresholdEntryName, thresholdHarmName } from "../../../changes/harm-effects.ts";
import { harmCalled } from "../../../data/library.ts";
import { DEFAULT_EFFORT, DEFAULT_TARGET } from "../../../rules/check.ts";
import { effectsOfHarm } from "../../../rules/consequences.ts";
import { type Harm, HARM_KINDS, SLOTS_PER_TRACK, TIERS } from "../../../rules/harms.ts";
import { INITIATIVE_STAT } from "../../../rules/hit.ts";
import { type Meter, METERS, THRESHOLD_HARM_KIND } from "../../../rules/meters.ts";
import { GAME_ID, houseRules } from "../../../settings.ts";
import { reference } from "../../reference.ts";
import { downtime } from "../../tools/downtime.ts";
import { effectWords, unlessKept } from "./effects.ts";

function checkRules(): PaperSection {
  const { repeatRerolls, groupRerolls, effortOverflow } = houseRules.read();
  return {
    title: t("STARDUST.Paper.Check.Title"),
    paragraphs: [
      t("STARDUST.Paper.Check.Roll", { effort: DEFAULT_EFFORT, target: DEFAULT_TARGET }),
      t(`STARDUST.Paper.Groups.${groupRerolls}`),
      t(repeatRerolls ? "STARDUST.Paper.Check.RerollAgain" : "STARDUST.Paper.Check.RerollOnce"),
      t(`STARDUST.Paper.OffTheDie.${effortOverflow}`),
      t("STARDUST.Paper.Check.PoolZero"),
      t("STARDUST.Paper.Check.Counted"),
    ],
  };
}

const fightRules = (): PaperSection => ({
  title: t("STARDUST.Paper.Fight.Title"),
  paragraphs: stated([
    t("STARDUST.Paper.Fight.Order", { stat: t(`STARDUST.Stat.${INITIATIVE_STAT}`), effort: DEFAULT_EFFORT }),
    t("STARDUST.Paper.Fight.Attack"),
    houseRules.read().zeroSuccessesMiss && t("STARDUST.Paper.Fight.ZeroMisses"),
    t("STARDUST.Paper.Fight.Rows"),
    t("STARDUST.Paper.Fight.Armour"),
  ]),
});

function harmRules(): PaperSection {
  const { thresholdHarms, harmDefaults } = houseRules.read();
  return {
    title: t("STARDUST.Paper.Harm.Title"),
    paragraphs: stated([
      t("STARDUST.Paper.Harm.Overflow", { slots: SLOTS_PER_TRACK }),
      harmDefaults && t("STARDUST.Paper.Harm.MovedUp"),
      t("STARDUST.Paper.Harm.Death"),
      t(thresholdHarms ? "STARDUST.Paper.Harm.Thresholds" : "STARDUST.Paper.Harm.ThresholdsByGm"),
      t("STARDUST.Paper.Harm.Removal"),
    ]),
  };
}

/** What a harm does that brings nothing of its own, or that a threshold gives. */
function usualEffects(harm: Harm, cause: Meter | null, options: PaperOptions): string {
  const { tier, kind } = harm;
  const event = { type: "harm", harm, dealtAs: tier, cause } as const;
  const effects = effectsOfHarm(event, { written: {} }, findHarms(METERS, kind), houseRules.read());
  const entry =
    (cause && harmCalled(thresholdEntryName(cause, tier))) ?? harmCalled(defaultEntryName(kind, tier), tier);
  return unlessKept(entry, options, effectWords(effects)).join(" · ") || "–";
}

function harmTables(options: PaperOptions): PaperSection[] {
  const usual = TIERS.map((tier) => [
    t(`STARDUST.Tier.${tier}`),
    HARM_KINDS.map((kind) => usualEffects({ tier, kind }, null, options)).join("; "),
  ]);
  const ofThresholds = METERS.map((meter) => ({
    title: t(`STARDUST.Paper.HarmsOf.${meter}`),
    rows: TIERS.map((tier) => [
      t(`STARDUST.Tier.${tier}`),
      `${thresholdHarmName(meter, tier)}: ${usualEffects({ tier, kind: THRESHOLD_HARM_KIND[meter] }, meter, options)}`,
    ]),
  }));
  const defaults = { title: t("STARDUST.Paper.UsualEffects"), rows: usual, note: t("STARDUST.Paper.UsualEffectsNote") };
  return [...(houseRules.read().harmDefaults ? [defaults] : []), ...ofThresholds];
}

export const referencePage = (options: PaperOptions): PaperSection[] => [
  checkRules(),
  fightRules(),
  harmRules(),
  ...reference(),
  ...harmTables(options),
  ...healingTable(GAME_ID, downtime, t("STARDUST.Healing.TimesHint")),
];
