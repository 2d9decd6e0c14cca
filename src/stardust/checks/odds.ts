// What the roll dialog says of a check's chances.
import { atLeast } from "../../math/distribution.ts";
import { t } from "../../table/base/index.ts";
import type { OddsSpec } from "../../table/rolls/index.ts";
import { resultOf } from "../rules/check.ts";
import { HIT_QUALITIES, hitQuality, incapableQuality, qualityChances } from "../rules/hit.ts";
import { odds, successDistribution } from "../rules/odds.ts";
import { type CheckData, checkOf, planOf } from "./check.ts";
import type { Care } from "./treatment.ts";
import { planNotes, toneOf } from "./wording.ts";

function oddsBase(data: CheckData, moreNotes: (string | false)[]): Pick<OddsSpec, "dice" | "distribution" | "notes"> {
  const plan = planOf(data);
  const isEasier = plan.addedDice > 0 && data.effort > plan.effort;
  const notes = [...planNotes(data), isEasier && t("STARDUST.Note.EasierAsPrinted"), ...moreNotes];
  return {
    dice: plan.dice,
    distribution: successDistribution(checkOf(data), data.house),
    notes: notes.filter((note) => note !== false),
  };
}

export function checkOdds(data: CheckData, care: Care | null): OddsSpec {
  const plan = planOf(data);
  const isRetry = care?.patient?.harms.some(({ id, treated }) => treated && id === care.injury) ?? false;
  const isPartialIgnored = data.partial !== null && plan.partial === null;
  const base = oddsBase(data, [
    isRetry && t("STARDUST.Note.Retry"),
    isPartialIgnored && t("STARDUST.Note.PartialTooHigh"),
  ]);
  const chance = odds(checkOf(data), data.house);
  const partial = plan.partial === null || plan.dice === 0 ? null : atLeast(base.distribution, plan.partial) - chance;
  return {
    ...base,
    chance,
    tone: (successes) => toneOf(resultOf(plan, successes)),
    outcomes: partial === null ? [] : [{ label: t("STARDUST.Result.partial"), chance: partial }],
  };
}

export function attackOdds(data: CheckData): OddsSpec {
  const reach = data.attack?.outOfReach ? [t("STARDUST.Note.OutOfReach")] : [];
  const caption = t("STARDUST.Dialog.ToHit");
  if (data.attack?.automatic.length) {
    const notes = data.attack.automatic.map((reason) => t("STARDUST.Note.Automatic", { reason }));
    return { dice: 0, distribution: [1], chance: 1, caption, tone: () => "pass", notes: [...notes, ...reach] };
  }
  const plan = planOf(data);
  const base = oddsBase(data, reach);
  const house = plan.dice === 0 ? { zeroSuccessesMiss: true } : data.house;
  const chances = qualityChances(base.distribution, plan.target, house);
  return {
    ...base,
    caption,
    chance: Math.min(1, chances.hit + chances.criticalHit),
    tone: (successes) =>
      toneOf(plan.dice === 0 ? incapableQuality(plan.target) : hitQuality(successes, plan.target, house)),
    outcomes: HIT_QUALITIES.map((quality) => ({ label: t(`STARDUST.Quality.${quality}`), chance: chances[quality] })),
  };
}
