// What an item's usage comes to, without the parts that cannot apply to that item.
import { clamp } from "../../../math/numbers.ts";
import { gameOf, MAX_AMOUNT, Refusal, t } from "../../base/index.ts";
import { type Amounts, type Usage, usageOf } from "../../engine/index.ts";
import {
  type AmountKind,
  type Ask,
  playOf,
  type RequestRules,
  type UseEffect,
  type UseRules,
} from "../../rolls/index.ts";

/** A game's part in the use of one item. */
export interface Ruling {
  item: Item;
  rules: UseRules;
  requests: RequestRules;
  kinds: AmountKind[];
  ownRoll: ReturnType<UseRules["ownRoll"]>;
  /** The kinds that it may cost. */
  costKinds: AmountKind[];
}

export interface Reading extends Ruling {
  usage: Usage;
  cost: Amounts;
  ask: Ask | null;
  effect: UseEffect | null;
}

export async function rulingFor(item: Item): Promise<Ruling> {
  const play = await playOf(gameOf(item)?.id);
  const [rules, requests] = await Promise.all([play.uses?.(), play.requests?.()]);
  if (!rules || !requests) throw new Refusal("POOL.Refusal.Malformed");
  await requests.prepare?.(usageOf(item)?.roll.aid ?? "");
  const kinds = play.amounts();
  const taken = rules.ownCosts?.(item) ?? [];
  const costKinds = kinds.filter(({ id }) => !taken.includes(id));
  return { item, rules, requests, kinds, costKinds, ownRoll: rules.ownRoll(item) };
}

/** The field takes any JSON, so a macro may have put anything there. */
const wholeIn = (stored: Amounts, id: string, usual = 0): number => {
  const value = Math.round(Number(stored[id] ?? usual));
  return Number.isFinite(value) ? value : usual;
};

export const amountIn = (stored: Amounts, id: string): number => clamp(wholeIn(stored, id), 0, MAX_AMOUNT);

const amountsOf = (kinds: readonly AmountKind[], amountOf: (id: string) => number): Amounts =>
  Object.fromEntries(kinds.map(({ id }) => [id, amountOf(id)] as const).filter(([, amount]) => amount !== 0));

export const dialsOf = ({ requests }: Ruling, { roll }: Usage): Ask["dials"] =>
  Object.fromEntries(
    requests.dials().map(({ id, initial, min, max }) => [id, clamp(wholeIn(roll.dials, id, initial), min, max)]),
  );

export const conditionsOf = (item: Item): { id: string; label: string; derived?: boolean }[] =>
  gameOf(item)?.statuses.map((status) => ({ ...status, label: t(status.label) })) ?? [];

function effectOf({ item, kinds, rules }: Ruling, usage: Usage): UseEffect | null {
  const amounts = amountsOf(kinds, (id) => amountIn(usage.deals, id) - amountIn(usage.heals, id));
  const condition = (id: string): string => conditionsOf(item).find((one) => one.id === id && !one.derived)?.id ?? "";
  const entry = (name: string): string => (rules.library ? name.trim() : "");
  const named = {
    gives: condition(usage.gives),
    ends: condition(usage.ends),
    status: entry(usage.status),
    harm: entry(usage.harm),
  };
  return [...Object.values(amounts), ...Object.values(named)].some(Boolean) ? { amounts, ...named } : null;
}

/** Null for an item with no use. */
export async function readUse(item: Item | null | undefined): Promise<Reading | null> {
  const usage = usageOf(item);
  if (!item || !usage) return null;
  const ruling = await rulingFor(item);
  const { subject, aid } = usage.roll;
  return {
    ...ruling,
    usage,
    cost: amountsOf(ruling.costKinds, (id) => amountIn(usage.cost, id)),
    ask: subject && !ruling.ownRoll ? { subject, aid, dials: dialsOf(ruling, usage) } : null,
    effect: ruling.ownRoll === "action" ? null : effectOf(ruling, usage),
  };
}

const amountWords = ({ kinds }: Ruling, amounts: Amounts, sign: 1 | -1): string =>
  kinds
    .filter(({ id }) => sign * (amounts[id] ?? 0) > 0)
    .map(({ id, label }) => `${sign * (amounts[id] ?? 0)} ${label}`)
    .join(", ");

export function costWords(reading: Reading): string[] {
  const what = amountWords(reading, reading.cost, 1);
  return what ? [t("POOL.Use.Says.cost", { what })] : [];
}

export function effectWords(reading: Reading): string[] {
  const { item, effect } = reading;
  if (!effect) return [];
  const condition = (id: string): string => conditionsOf(item).find((one) => one.id === id)?.label ?? "";
  const parts = {
    heals: amountWords(reading, effect.amounts, -1),
    deals: amountWords(reading, effect.amounts, 1),
    gives: [condition(effect.gives), effect.status, effect.harm].filter(Boolean).join(", "),
    ends: condition(effect.ends),
  };
  return Object.entries(parts).flatMap(([verb, what]) => (what ? t(`POOL.Use.Says.${verb}`, { what }) : []));
}
