// A rehearsal as a window shows it.
import { dangerOf } from "../../../math/forecast/verdict.ts";
import { t } from "../../base/index.ts";
import type { Cast, Manner } from "./cast.ts";
import { type ResultView, resultView } from "./result.ts";
import { type Sides, turnsUnderWay } from "./sides.ts";

/** Enough for a verdict alone. */
const FIGHTS_FOR_WARNING = 2000;

/** The first turn alone can take a fight from trivial to deadly, so it warns when the party's lead hides that. */
export async function outlookOf(
  cast: Cast,
  sides: Sides,
  manner: Manner,
  onProgress?: (share: number) => void,
): Promise<ResultView> {
  const forecast = await cast.forecast(sides, manner, onProgress);
  const view = resultView(forecast, cast);
  if (manner.first === "enemies" || turnsUnderWay(sides) || forecast.verdict === "deadly") return view;
  const ambushed = await cast.forecast(sides, { ...manner, first: "enemies", fights: FIGHTS_FOR_WARNING });
  if (ambushed.verdict === forecast.verdict || dangerOf(ambushed) <= dangerOf(forecast)) return view;
  const warning = t("POOL.Forecast.IfEnemiesFirst", { verdict: t(`POOL.Forecast.Verdict.${ambushed.verdict}`) });
  return { ...view, warnings: [...view.warnings, warning] };
}
