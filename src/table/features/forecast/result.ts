// A forecast in words and bars, for `table/forecast/`.
import { MOST_ROUNDS } from "../../../math/forecast/fight.ts";
import type { Forecast } from "../../../math/forecast/tally.ts";
import { verdictsFrom } from "../../../math/forecast/verdict.ts";
import { sum } from "../../../math/numbers.ts";
import { asPercent, t } from "../../base/index.ts";
import { type Cast, deadlyChance } from "./cast.ts";

const FEWEST_BARS = 5;
const MOST_BARS = 12;
/** Rarer lengths are drawn with the last bar. */
const RARE = 0.005;

export interface ResultView extends Record<"win" | "death" | "rounds" | "margin", string> {
  verdict: Forecast["verdict"];
  label: string;
  /** Who is likeliest to die, and how often it is a stalemate. */
  remarks: string[];
  warnings: string[];
  bars: { rounds: string; label: string; height: number }[];
  woundKinds: string[];
  party: { name: string; death: string; down: string; wounds: string[] }[];
  notes: string[];
}

const figure = (value: number, digits = 0): string =>
  value.toLocaleString(game.i18n.lang, { maximumFractionDigits: digits });

/** In whole points, as the margin allows, and never rounded to a certainty. */
export function roughPercent(chance: number): string {
  if (chance > 0 && chance < 0.01) return `<${asPercent(0.01)}`;
  return chance < 1 && chance > 0.99 ? `>${asPercent(0.99)}` : asPercent(Math.round(chance * 100) / 100);
}

function barsOf(lengths: readonly number[]): ResultView["bars"] {
  const ended = sum(lengths);
  const fromOn = (round: number): number => sum(lengths.slice(round));
  const longest = lengths.findLastIndex((_chance, round) => fromOn(round) >= ended * RARE);
  if (longest < 1) return [];
  const last = Math.max(longest, FEWEST_BARS);
  const width = Math.ceil(last / MOST_BARS);
  const spans = Array.from({ length: Math.ceil(last / width) }, (_span, at) => {
    const [from, to] = [at * width + 1, (at + 1) * width];
    if (to >= last && lengths.length > to + 1) return { rounds: `${from}+`, chance: fromOn(from) };
    return { rounds: width > 1 ? `${from}–${to}` : `${from}`, chance: sum(lengths.slice(from, to + 1)) };
  });
  const highest = Math.max(...spans.map(({ chance }) => chance));
  return spans.map(({ rounds, chance }) => ({
    rounds,
    label: t("POOL.Forecast.Bar", { rounds, chance: roughPercent(chance) }),
    height: Math.round((chance / highest) * 100),
  }));
}

/** All whose chance reads the same, since a lead of less than a point may be the dice's doing. */
function likeliestOf({ likeliest, party }: Forecast): string[] {
  const worst = likeliest === null ? 0 : (party[likeliest]?.death ?? 0);
  if (worst < 0.01 || party.length < 2) return [];
  const chance = roughPercent(worst);
  const names = party.filter(({ death }) => roughPercent(death) === chance).map(({ name }) => name);
  if (names.length === party.length) return [t("POOL.Forecast.AllAsLikely", { chance })];
  return [t("POOL.Forecast.Likeliest", { names: [...new Set(names)].join(", "), chance })];
}

function remarksOn(forecast: Forecast): string[] {
  const { stalemate } = forecast;
  return [
    ...likeliestOf(forecast),
    ...(stalemate > 0 ? [t("POOL.Forecast.Stalemates", { chance: roughPercent(stalemate), rounds: MOST_ROUNDS })] : []),
  ];
}

function verdictNote(): string {
  const bands = Object.entries(verdictsFrom(deadlyChance())).filter(([, from]) => from > 0);
  const named = bands.map(([id, from]) =>
    t("POOL.Forecast.Band", { verdict: t(`POOL.Forecast.Verdict.${id}`), from: roughPercent(from) }),
  );
  return t("POOL.Forecast.VerdictNote", { bands: named.join(", ") });
}

export function resultView(forecast: Forecast, { rules, unarmed }: Cast): ResultView {
  const { verdict, win, loss, death, rounds, lengths, party, fights, margin } = forecast;
  return {
    verdict,
    label: t(`POOL.Forecast.Verdict.${verdict}`),
    win: roughPercent(win),
    death: roughPercent(death),
    rounds: win + loss > 0 ? figure(rounds, 1) : "–",
    margin: t("POOL.Forecast.Margin", { fights: figure(fights), margin: figure(margin * 100, 1) }),
    remarks: remarksOn(forecast),
    warnings: unarmed.length > 0 ? [t("POOL.Forecast.Unarmed", { names: unarmed.join(", ") })] : [],
    bars: barsOf(lengths),
    woundKinds: Object.keys(party[0]?.wounds ?? {}).map((kind) => rules.woundLabel(kind)),
    party: party.map((fate) => ({
      name: fate.name,
      death: roughPercent(fate.death),
      down: roughPercent(fate.down),
      wounds: Object.values(fate.wounds).map((mean) => figure(mean, mean < 10 ? 1 : 0)),
    })),
    notes: [...rules.notes, t("POOL.Forecast.LeftOut"), verdictNote()],
  };
}
