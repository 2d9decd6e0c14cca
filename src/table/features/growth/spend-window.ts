// Spending points in the middle of play, one step at a time, and telling the table.
import { gameOf, nameOf, phrase, Refusal, say, t } from "../../base/index.ts";
import { postNote } from "../../cards/index.ts";
import { sendIntent } from "../../engine/index.ts";
import type { GrowthRules, Offer } from "../../rolls/index.ts";
import { openPanel, type SelectOption } from "../../ui/index.ts";
import { growthOf } from "./log.ts";
import { overspentLabel, pointsLabel, type Spending, spendingsOf } from "./points.ts";
import { revealingIntent } from "./watch.ts";

interface Choice {
  /** An offer's id. */
  choice: string;
  /** What a new thing is called. */
  name: string;
  story: string;
}

interface SpendView extends Record<"left" | "what" | "story" | "storyExample", string> {
  offers: SelectOption[];
  nameExample: string | undefined;
  warnings: string[];
}

function spendingOf(actor: Actor, rules: GrowthRules, action: Spending["action"]): Spending {
  const spending = spendingsOf(actor, rules).find((one) => one.action === action);
  if (!spending) throw new Refusal("POOL.Refusal.Malformed");
  return spending;
}

function warningsOf(actor: Actor, rules: GrowthRules, { action, points }: Spending, offer: Offer): string[] {
  const fromOther = offer.cost - points;
  const cost =
    overspentLabel((rules.pointsLeft(actor) ?? 0) - offer.cost) ||
    (fromOther > 0 && t(`POOL.Growth.FromOther.${action}`, { points: pointsLabel(fromOther) }));
  return [...(cost ? [cost] : []), ...(offer.warnings?.() ?? [])];
}

async function buy(actor: Actor, rules: GrowthRules, spending: Spending, offer: Offer, choice: Choice): Promise<void> {
  const { words, action } = spending;
  const [name, story] = [choice.name.trim(), choice.story.trim()];
  const title = story ? phrase(words.cardWithStory, { story }) : phrase(words.card);
  const warnings = warningsOf(actor, rules, spending, offer);
  const tellLog = (isRevealing: boolean): Promise<unknown> =>
    sendIntent(revealingIntent, { actor: actor.uuid ?? "", name: nameOf(actor), isRevealing });
  await tellLog(action === "reveal" && offer.cost > 0);
  const bought = await offer.buy(title).catch(async (error: unknown) => {
    await tellLog(false).catch(console.warn);
    throw error;
  });
  if (!bought?.item?.id) return;
  const facts = [offer.label, ...(offer.nameExample && name ? [bought.item.name] : []), pointsLabel(offer.cost)];
  const gain = { item: bought.item.id, raised: bought.raised, undoneBy: "" };
  await postNote({ game: gameOf(actor)?.id ?? "", title: say(title), facts, warnings, gain }, { actor });
}

export async function askSpend(actor: Actor, action: Spending["action"]): Promise<unknown> {
  const rules = await growthOf(actor);
  const { words, icon } = spendingOf(actor, rules, action);
  const chosen = ({ choice, name }: Choice): Offer | undefined =>
    rules.offers(actor, name.trim()).find(({ id }) => id === choice);
  return openPanel<Choice, void, SpendView>({
    title: `${t(words.title)} · ${actor.name}`,
    theme: gameOf(actor)?.id ?? "table",
    width: 400,
    template: "table/growth/spend",
    state: { choice: rules.offers(actor, "")[0]?.id ?? "", name: "", story: "" },
    redrawOn: ["updateActor"],
    context(state) {
      const [spending, offer] = [spendingOf(actor, rules, action), chosen(state)];
      return {
        left: t(words.left, { left: pointsLabel(spending.points) }),
        what: t(words.what),
        story: t(words.story),
        storyExample: t(words.storyExample),
        offers: rules
          .offers(actor, state.name.trim())
          .map(({ id, label, cost }) => ({ id, label: `${label} (${pointsLabel(cost)})` })),
        nameExample: offer?.nameExample,
        warnings: offer ? warningsOf(actor, rules, spending, offer) : [],
      };
    },
    submit: {
      label: t(words.title),
      icon,
      run(state) {
        const offer = chosen(state);
        if (!offer) throw new Refusal("POOL.Refusal.Gone");
        return buy(actor, rules, spendingOf(actor, rules, action), offer, state);
      },
    },
  });
}
