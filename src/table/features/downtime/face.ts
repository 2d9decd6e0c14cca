// What a healing card shows, and its one button of its own.
import { counted, Refusal, say, shownName, t } from "../../base/index.ts";
import {
  applyHitsIntent,
  type Card,
  type CardAction,
  cardNamed,
  openCard,
  type OpenCard,
  standingOf,
} from "../../cards/index.ts";
import { sendIntent, stampOf } from "../../engine/index.ts";
import { type Healing, type HurtLine, wholeDays } from "./data.ts";
import { appliedOn, isRestUndone } from "./stored.ts";

interface RemedyView {
  slot: string;
  stamp: string;
  attempt: number;
  label: string;
  isSuggested: boolean;
  /** What came of it, once it is applied. */
  receipt: string[] | undefined;
}

interface HurtView {
  name: string;
  tag: string | undefined;
  notes: string[];
  remedies: RemedyView[];
}

export interface HealingView {
  title: string;
  patients: { name: string; hurts: HurtView[] }[];
  warnings: string[];
  buttons: { label: string; icon: string; action: string }[];
}

/** Once one is applied, the others wait for its Undo. */
function remediesOf(open: OpenCard, line: HurtLine): RemedyView[] {
  const isDone = appliedOn(open, line).length > 0;
  return line.remedies.flatMap((remedy) => {
    const { attempt, applied } = standingOf(open, remedy);
    if (isDone && !applied) return [];
    const { slot, actor, order, label, isSuggested } = remedy;
    const receipt = applied?.lines.length === 0 ? [say(label)] : applied?.lines.map(say);
    return { slot, stamp: stampOf(actor, order), attempt, label: say(label), isSuggested, receipt };
  });
}

function hurtView(open: OpenCard, line: HurtLine, seconds: number): HurtView {
  const { name, tag, removal, rested } = line;
  const notes = [
    removal && t("POOL.Downtime.Removal", { removal }),
    rested > wholeDays(seconds) && say(counted("POOL.Downtime.Rested", rested)),
  ];
  return {
    name: typeof name === "string" ? name : say(name),
    tag: tag && say(tag),
    notes: notes.filter((note): note is string => !!note),
    remedies: remediesOf(open, line),
  };
}

const suggested = (open: OpenCard, { lines }: Healing): RemedyView[] =>
  lines.flatMap((line) => remediesOf(open, line)).filter(({ isSuggested, receipt }) => isSuggested && !receipt);

export function healingView({ message, data }: Card<Healing>): HealingView {
  // It may be drawn once more as it is deleted, when its id no longer finds it.
  const open = openCard(message);
  if (!open) throw new Refusal("POOL.Refusal.Gone");
  const count = suggested(open, data).length;
  const label = t("POOL.Downtime.ApplySuggested", { count });
  return {
    title: data.seconds > 0 ? t("POOL.Downtime.After", { span: data.span }) : t("POOL.Downtime.Title"),
    patients: [...Map.groupBy(data.lines, ({ actor }) => actor)].map(([actor, lines]) => ({
      name: shownName(actor, lines[0]?.remedies[0]?.name ?? ""),
      hurts: lines.map((line) => hurtView(open, line, data.seconds)),
    })),
    warnings: [
      ...(data.unlisted > 0 ? [t("POOL.Downtime.Unlisted", { count: data.unlisted })] : []),
      ...(isRestUndone(game.messages.get(data.receipt)) ? [t("POOL.Downtime.RestUndone")] : []),
    ],
    buttons: count > 0 ? [{ label, icon: "fa-solid fa-star", action: "applySuggested" }] : [],
  };
}

export const healingActions: Record<string, CardAction<Healing>> = {
  applySuggested({ message, data }) {
    const id = message.id ?? "";
    const hits = suggested(cardNamed(id), data).map(({ slot, stamp, attempt }) => ({ slot, stamp, attempt, name: "" }));
    return sendIntent(applyHitsIntent, { message: id, hits });
  },
};
