// Whom an item is used on.
import { actorFrom } from "../../../foundry/documents.ts";
import { candidates, gameOf, knownName, Refusal, t, targetedTokens, tokenOf } from "../../base/index.ts";
import { MAX_LINES } from "../../cards/index.ts";
import { modelOf, type Usage } from "../../engine/index.ts";
import { documentOptions, openPanel, type Tick, ticksOf } from "../../ui/index.ts";

/** A foe or a corpse is often still targeted from the last attack, and is not who anyone means to help. */
function isAlly(user: Actor, token: TokenDocument): boolean {
  const isHostile = ({ disposition }: Pick<TokenDocument, "disposition">): boolean =>
    disposition === CONST.TOKEN_DISPOSITIONS.HOSTILE;
  const isDead = modelOf(token.actor)?.statusIds().includes(CONFIG.specialStatusEffects.DEFEATED);
  return !isDead && isHostile(token) === isHostile(tokenOf(user) ?? user.prototypeToken);
}

/** The targeted tokens' actors that it can be meant for. */
function targetedFor(user: Actor, { on }: Usage): Actor[] {
  const tokens = targetedTokens().filter(
    (token) => gameOf(token.actor) === gameOf(user) && (on === "targets" || isAlly(user, token)),
  );
  return [...new Set(tokens.flatMap(({ actor }) => actor ?? []))];
}

function few<T>(chosen: T[]): T[] {
  if (chosen.length > MAX_LINES) throw new Refusal("POOL.Use.TooMany", { max: MAX_LINES });
  return chosen;
}

/** When nobody is asked. */
export function usualRecipients(user: Actor, usage: Usage): Actor[] {
  if (usage.on === "user") return [user];
  const targeted = targetedFor(user, usage);
  return usage.on === "ally" ? [targeted[0] ?? user] : few(targeted);
}

interface Choosing {
  /** UUIDs. */
  one: string;
  several: string[];
}

interface RecipientsView {
  isOne: boolean;
  rows: Tick[];
  notes: string[];
}

/** Asks only if the targeted tokens do not tell. Null when dismissed. */
export async function chooseRecipients(
  item: Item,
  user: Actor,
  usage: Usage,
  { dialog, notes }: { dialog: boolean; notes: string[] },
): Promise<Actor[] | null> {
  const usual = usualRecipients(user, usage);
  const isOne = usage.on === "ally";
  const isClear = isOne ? !dialog || targetedFor(user, usage).length === 1 : usual.length > 0;
  if (isClear) return usual;
  const theme = gameOf(user)?.id ?? "";
  const self = { uuid: user.uuid ?? "", name: knownName(user) };
  const options = documentOptions([self, ...candidates(theme).filter(({ uuid }) => uuid !== self.uuid)]);
  const chosenIn = ({ one, several }: Choosing): string[] => (isOne ? [one] : several);
  return openPanel<Choosing, Actor[], RecipientsView>({
    id: "use-recipients",
    title: t("POOL.Use.OnWhom", { item: item.name }),
    theme,
    width: 340,
    template: "table/use/recipients",
    state: { one: usual[0]?.uuid ?? "", several: [] },
    context: (state) => ({ isOne, rows: ticksOf(options, chosenIn(state)), notes }),
    submit: {
      label: t("POOL.Use.Title"),
      run(state) {
        const chosen = chosenIn(state).flatMap((uuid) => actorFrom(uuid) ?? []);
        if (chosen.length === 0) throw new Refusal("POOL.Use.Nobody");
        return few(chosen);
      },
    },
  });
}
