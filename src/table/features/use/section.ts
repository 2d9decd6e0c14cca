// The "Use" section of an item's sheet.
import { renderTemplate } from "../../../foundry/templates.ts";
import { gameOf, MAX_AMOUNT, MAX_NAME_LENGTH, Refusal, t, unlessRefused } from "../../base/index.ts";
import {
  belongingsOf,
  carriedOf,
  type Charges,
  itemModelOf,
  libraryNames,
  RECIPIENTS,
  SPENDS,
  type Usage,
} from "../../engine/index.ts";
import type { Dial } from "../../rolls/index.ts";
import { optionsOf, saveField, type SelectOption, type Sheet, type SheetView } from "../../ui/index.ts";
import { amountIn, conditionsOf, costWords, dialsOf, effectWords, type Reading, readUse } from "./reading.ts";
import { refill, spendingWords } from "./spend.ts";

interface RollView {
  subjects: SelectOption[];
  aids: { label: string; names: string[] } | undefined;
  dials: (Dial & { value: number; options: SelectOption[] | undefined })[];
}

interface EffectView {
  recipients: SelectOption[];
  gives: SelectOption[];
  ends: SelectOption[];
  library: Record<"status" | "harm", string[]> | undefined;
  warning: string;
}

interface UsageView {
  usage: Usage;
  charges: Charges;
  /** The use in a line, for when the section is folded. */
  brief: string;
  spends: SelectOption[];
  canRefill: boolean;
  /** The names of what its owner carries, or else of the library's gear. */
  carried: string[];
  amounts: { id: string; label: string; mayCost: boolean; cost: number; heals: number; deals: number }[];
  /** Null where the item has one of its own. */
  roll: RollView | null;
  effect: EffectView | null;
}

/** What is chosen stays in its list, though the GM has hidden or removed it. */
const withChosen = (options: SelectOption[], id: string, label = id): SelectOption[] =>
  id && !options.some((one) => one.id === id) ? [...options, { id, label }] : options;

function rollView(reading: Reading): RollView {
  const { item, requests, usage } = reading;
  const actors = item.actor ? [item.actor] : [];
  const aids = requests.aids?.(actors);
  const values = dialsOf(reading, usage);
  const { title } = requests.describe({ ...usage.roll, aid: "", dials: values });
  return {
    subjects: withChosen(requests.subjects(actors), usage.roll.subject, title),
    aids: aids && { label: aids.label, names: aids.choices.map(({ label }) => label) },
    dials: requests.dials().map((dial) => ({
      ...dial,
      value: values[dial.id] ?? dial.initial,
      options: dial.names?.map(({ value, label }) => ({ id: value, label })),
    })),
  };
}

function effectView({ item, rules, usage, effect }: Reading): EffectView {
  const conditions = (chosen: string): SelectOption[] =>
    conditionsOf(item).filter(({ id, derived }) => !derived || id === chosen);
  const made = effect && unlessRefused(() => rules.effect(item, effect));
  return {
    recipients: optionsOf(RECIPIENTS, (id) => t(`POOL.Use.On.${id}`)),
    gives: conditions(usage.gives),
    ends: conditions(usage.ends),
    library: rules.library?.(),
    warning: made instanceof Refusal ? made.message : "",
  };
}

function carriedNames(item: Item): string[] {
  if (!item.actor)
    return Object.entries(gameOf(item)?.items ?? {}).flatMap(([type, { loot }]) =>
      loot === "stacks" ? libraryNames(type).filter((name) => name !== item.name) : [],
    );
  const others = belongingsOf(item.actor).flatMap(({ parent }) => (parent === item ? [] : parent));
  return [...new Set(others.map(({ name }) => name))];
}

function usageView(reading: Reading): UsageView {
  const { item, usage, ask, ownRoll, requests } = reading;
  const { charges = { max: 0, used: 0 }, isCarried } = itemModelOf(item) ?? {};
  const rolled = ask ? Object.values(requests.describe(ask)).join(", ") : [];
  const spends = SPENDS.filter((id) => id !== "itself" || isCarried);
  return {
    usage,
    charges,
    brief: [item.actor ? spendingWords(item) : [], costWords(reading), rolled, effectWords(reading)].flat().join(" · "),
    spends: optionsOf(spends, (id) => t(`POOL.Use.Spend.${id || "nothing"}`)),
    canRefill: item.actor !== null && charges.used > 0,
    carried: carriedNames(item),
    amounts: reading.kinds.map((kind) => ({
      ...kind,
      mayCost: reading.costKinds.includes(kind),
      cost: amountIn(usage.cost, kind.id),
      heals: amountIn(usage.heals, kind.id),
      deals: amountIn(usage.deals, kind.id),
    })),
    roll: ownRoll ? null : rollView(reading),
    effect: ownRoll === "action" ? null : effectView(reading),
  };
}

/** Nothing for those who can neither read of a use nor add one. */
async function drawSection({ document: item, isEditable }: Sheet<Item>): Promise<string> {
  const reading = await readUse(item);
  if (!reading && !isEditable) return "";
  await reading?.requests.prepare?.();
  const limits = { max: MAX_AMOUNT, maxName: MAX_NAME_LENGTH };
  const id = `use-${item.uuid.replaceAll(".", "-")}`;
  return renderTemplate("table/use/section", { id, ...limits, ...(reading && usageView(reading)) });
}

/** Whole, since Foundry has nothing to merge a part into. */
export const newUsage = (spendsItself: boolean): Usage => ({
  spends: spendsItself ? "itself" : "",
  count: 1,
  ammunition: "",
  refillsAtRest: false,
  cost: {},
  roll: { subject: "", aid: "", dials: {} },
  on: "user",
  heals: {},
  deals: {},
  gives: "",
  ends: "",
  status: "",
  harm: "",
});

/** Gives the sheet's template `useSection`, which is markup. */
export const withUseSection = <View extends object>(view: SheetView<Item, View>): SheetView<Item, View> => ({
  ...view,
  context: async (sheet) => ({ ...(await view.context(sheet)), useSection: await drawSection(sheet) }),
  actions: {
    ...view.actions,
    addUse: ({ document }) => saveField(document, "system.usage", (held) => held ?? newUsage(!!carriedOf(document))),
    removeUse: ({ document }) => saveField(document, "system.usage", () => null),
    refill: ({ document }) => refill(document),
  },
});
