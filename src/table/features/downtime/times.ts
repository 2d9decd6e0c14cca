// How long healing usually takes. The times are ours, so the GM can change them or do without.
import { healingTimes, t } from "../../base/index.ts";
import { MAX_DAYS } from "../../engine/index.ts";
import { type DowntimeRules, type HealingTime, playOf } from "../../rolls/index.ts";
import { openPanel } from "../../ui/index.ts";

interface Times {
  isOffered: boolean;
  days: Record<string, number>;
}

export function timesOf(gameId: string, rules: DowntimeRules): Times {
  const own = healingTimes.get()[gameId];
  const usual = Object.fromEntries(rules.times().map(({ id, days }) => [id, days]));
  return { isOffered: own?.isOffered ?? true, days: { ...usual, ...own?.days } };
}

export async function editHealingTimes(gameId: string): Promise<void> {
  const rules = await (await playOf(gameId)).downtime();
  await openPanel<Times, void, { rows: (HealingTime & { entered: number | undefined })[]; max: number; hint: string }>({
    id: "healing-times",
    title: t("POOL.Downtime.Times.Title"),
    theme: gameId,
    width: 420,
    template: "table/downtime/times",
    state: timesOf(gameId, rules),
    context: ({ days }) => ({
      rows: rules.times().map((time) => ({ ...time, entered: days[time.id] })),
      max: MAX_DAYS,
      hint: rules.timesHint(),
    }),
    submit: {
      label: t("POOL.Setup.Save"),
      icon: "fa-solid fa-check",
      run: (times) => healingTimes.set({ ...healingTimes.get(), [gameId]: times }),
    },
  });
}
