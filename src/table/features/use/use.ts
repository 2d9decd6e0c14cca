// From a click on Use to its one card.
import { gameOf, knownName, publicName, Refusal, t } from "../../base/index.ts";
import { type CardUse, type Posting, postNote } from "../../cards/index.ts";
import { itemModelOf } from "../../engine/index.ts";
import type { GamePlay, RollOptions, Using } from "../../rolls/index.ts";
import { costWords, effectWords, type Reading, readUse } from "./reading.ts";
import { chooseRecipients, usualRecipients } from "./recipients.ts";
import { isShort, spendingOf, spendingWords } from "./spend.ts";

export { refill } from "./spend.ts";

type Means = readonly (Item | null | undefined)[];

/** Each item once, however many rolls it makes. An attack has only its own results, whatever it is made with. */
async function readAll(means: Means, chosen?: Using): Promise<Reading[]> {
  const items = new Set([chosen?.isOwnRoll ? null : chosen?.item, ...means]);
  const readings = await Promise.all([...items].map(readUse));
  const isAttack = means.some((item) => itemModelOf(item)?.isAttack);
  return readings.flatMap((reading) => (reading ? { ...reading, ...(isAttack && { effect: null }) } : []));
}

function recipientsOf({ item, usage, effect }: Reading, chosen?: Using): Actor[] {
  if (!effect || !item.actor) return [];
  return chosen?.item === item ? chosen.on : usualRecipients(item.actor, usage);
}

const onCard = (actor: Actor): CardUse["on"][number] => ({ actor: actor.uuid ?? "", name: publicName(actor) });

function usesOf(reading: Reading, chosen?: Using): CardUse[] {
  const { item, rules, ask, ownRoll, usage } = reading;
  if (!item.actor) return [];
  const shared = { game: gameOf(item)?.id ?? "", item: item.name };
  const cost = rules.cost(item, reading.cost);
  const effect = reading.effect && rules.effect(item, reading.effect);
  const isSettled = !ask && !ownRoll && usage.on === "user" && !isShort(item);
  const uses: CardUse[] = [];
  if (cost) uses.push({ ...shared, input: cost, role: "cost", on: [onCard(item.actor)] });
  if (effect) {
    const on = recipientsOf(reading, chosen).map(onCard);
    uses.push({ ...shared, input: effect, role: isSettled ? "now" : "hit", on });
  }
  return uses;
}

export async function postingFor(means: Means, chosen?: Using): Promise<Posting> {
  const readings = await readAll(means, chosen);
  return {
    transfers: readings.flatMap(({ item }) => spendingOf(item)),
    uses: readings.flatMap((reading) => usesOf(reading, chosen)),
  };
}

function passWords(reading: Reading, chosen?: Using): string[] {
  if (!reading.effect) return [];
  const names = recipientsOf(reading, chosen).map(knownName).join(", ");
  const what = effectWords(reading).join(" · ");
  return [names ? t("POOL.Use.OnPass", { names, what }) : `⚠ ${t("POOL.Use.NoTarget", { item: reading.item.name })}`];
}

export async function notesFor(means: Means, chosen?: Using): Promise<string[]> {
  const readings = await readAll(means, chosen);
  return readings.flatMap((one) => [...spendingWords(one.item), ...costWords(one), ...passWords(one, chosen)]);
}

/** Resolves to the card, or to null if it was dismissed or cancelled. Nothing is spent then. */
export async function useItem(play: GamePlay, item: Item, options: RollOptions): Promise<ChatMessage | null> {
  const { actor } = item;
  const reading = await readUse(item);
  if (!actor || !reading) return null;
  if (itemModelOf(item)?.count === 0) throw new Refusal("POOL.Goods.Refusal.UsedUp", { what: item.name });
  const { usage, rules, ask, effect, cost } = reading;
  // A name that the library lacks is refused before anything is asked or thrown.
  if (effect) rules.effect(item, effect);
  const notes = [...spendingWords(item), ...costWords(reading), ...effectWords(reading)];
  const on = effect ? await chooseRecipients(item, actor, usage, { dialog: options.dialog, notes }) : [];
  if (!on) return null;
  const use = { item, on, cost, isOwnRoll: reading.ownRoll !== "" };
  if (use.isOwnRoll) return play.roll(actor, `item:${item.id}`, { ...options, use });
  if (ask) return rules.roll(actor, ask, { ...options, use });
  const note = {
    game: gameOf(item)?.id ?? "",
    title: item.name,
    img: item.img ?? "",
    facts: effectWords(reading),
    description: itemModelOf(item)?.description ?? "",
  };
  const using = { item, targets: on.map(({ uuid }) => uuid ?? "") };
  return postNote(note, { actor, mode: options.mode, using, ...(await postingFor([], use)) });
}
