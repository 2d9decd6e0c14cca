import { actorFrom, systemOf } from "../../../foundry/documents.ts";
import { toMode } from "../../../foundry/modes.ts";
import { findNamed } from "../../../math/names.ts";
import { secondsIn } from "../../../math/numbers.ts";
import {
  gameOf,
  playedGames,
  isRecord,
  knownName,
  namesOf,
  phrase,
  readNumber,
  Refusal,
  t,
  wantsDialog,
} from "../../base/index.ts";
import { applyChanges, undoCard } from "../../cards/index.ts";
import { type ActorOrder, belongingsOf, ItemModel, requireInUse, usageOf } from "../../engine/index.ts";
import { type GamePlay, playOf, type RollOptions } from "../../rolls/index.ts";
import { splitCommand } from "../chat/commands.ts";
import { runChatCommand } from "../chat/run-command.ts";
import { rollablesOf } from "../use/rollables.ts";
import type { ApiCalls, ApiRollOptions, Who } from "./api.ts";

function actorOf(who: Who): Actor {
  const actor = typeof who === "string" ? actorFrom(who) : who instanceof Actor ? who : who?.actor;
  if (!actor) throw new Refusal("POOL.Api.NoActor");
  return actor;
}

function ownActor(who: Who): Actor {
  const actor = actorOf(who);
  if (!actor.isOwner) throw new Refusal("POOL.Refusal.NotYours");
  return actor;
}

function playFor(actor: Actor): Promise<GamePlay> {
  const played = gameOf(actor);
  if (!played) throw new Refusal("POOL.Refusal.WrongGame", { name: knownName(actor) });
  return playOf(played.id);
}

const rollOptions = (options: ApiRollOptions): RollOptions => ({
  dialog: options.dialog ?? ("event" in options && wantsDialog(options.event)),
  ...(options.mode !== undefined && { mode: toMode(options.mode) }),
});

/** By id, by name, by an item's name before it was translated, by an alias, or in another language. */
async function pick<T extends { id: string; label: string }>(
  choices: T[],
  asked: string,
  actor: Actor,
  aliases: T[] = [],
): Promise<T> {
  const itemNames = ({ id }: T): string[] =>
    systemOf(actor.items.get(id.replace(/^item:/, "")), ItemModel)?.otherNames() ?? [];
  const found =
    choices.find(({ id }) => id === asked) ??
    findNamed(`${asked}`, choices, ({ id, label }) => [id, label]) ??
    findNamed(`${asked}`, choices, itemNames) ??
    findNamed(`${asked}`, aliases, ({ id, label }) => [id, label]);
  if (found) return found;
  const { loadTranslations, translationsOf } = await import("../words/translations.ts");
  await loadTranslations();
  const translated = findNamed(`${asked}`, [...choices, ...aliases], ({ label }) => translationsOf(label));
  if (translated) return translated;
  // What is stowed or used up is no choice, but a macro may still ask for it.
  const belonging = findNamed(`${asked}`, belongingsOf(actor), ({ parent }) => [`item:${parent.id}`, parent.name]);
  if (belonging) requireInUse(belonging);
  const known = choices.map(({ label }) => label).join(", ");
  throw new Refusal("POOL.Api.Unknown", { name: knownName(actor), asked: `${asked}`.slice(0, 80), known });
}

async function amountOrders(actor: Actor, amounts: unknown): Promise<ActorOrder[]> {
  if (!isRecord(amounts) || Object.keys(amounts).length === 0) throw new Refusal("POOL.Api.NoAmounts");
  const kinds = (await playFor(actor)).amounts();
  const orders = Object.entries(amounts).map(async ([name, amount]) => {
    const kind = await pick(kinds, name, actor);
    return { actor, order: kind.order(readNumber(amount, { label: kind.label })) };
  });
  return Promise.all(orders);
}

export const calls: ApiCalls = {
  async roll(who, what, options = {}) {
    const actor = ownActor(who);
    const play = await playFor(actor);
    const rollables = rollablesOf(play, actor);
    // One that has run out is in no list, but is still known by name, so that the refusal says why.
    const usable = actor.items
      .filter((item) => !!usageOf(item))
      .map(({ id, name }) => ({ id: `item:${id}`, label: name }));
    const aliases = [...(play.aliases?.() ?? []), ...usable];
    // A sheet may offer rolls that the HUD's list leaves out; the game refuses an id that it does not know.
    const isId = /^[a-z]+:/i.test(what) && ![...rollables, ...aliases].some(({ label }) => label === what);
    return play.roll(actor, isId ? what : (await pick(rollables, what, actor, aliases)).id, rollOptions(options));
  },

  async rollables(who) {
    const actor = actorOf(who);
    return rollablesOf(await playFor(actor), actor).map(({ id, label }) => ({ id, label }));
  },

  async command(line, options = {}) {
    const command = splitCommand(line);
    const commands = playedGames()
      .map((one) => `/${one.command}`)
      .join(", ");
    if (!command) throw new Refusal("POOL.Api.NoCommand", { commands });
    if (!options.actor) return runChatCommand(command.game, command.words, rollOptions(options));
    const actor = ownActor(options.actor);
    if (gameOf(actor) !== command.game) throw new Refusal("POOL.Refusal.WrongGame", namesOf(actor));
    return runChatCommand(command.game, command.words, rollOptions(options), [actor]);
  },

  async apply(who, amounts) {
    const actors = [...new Set([who].flat().map(actorOf))];
    const orders = await Promise.all(actors.map((actor) => amountOrders(actor, amounts)));
    return applyChanges(orders.flat(), { title: phrase("POOL.Api.Applied") });
  },

  async passTime(span) {
    const given: { hours?: unknown; days?: unknown } = { ...span };
    if (given.days !== undefined) {
      if (given.hours !== undefined) throw new Refusal("POOL.Downtime.HoursOrDays");
      return (await import("../downtime/pass-days.ts")).passDays(given.days);
    }
    const hours = readNumber(given.hours, { min: 0, fractions: true, label: t("POOL.Api.Hours") });
    return applyChanges([], { title: phrase("POOL.Api.TimePassed", { hours }), seconds: secondsIn(hours) });
  },

  async forecast(fight) {
    const { party, enemies, ...options } = { ...fight };
    const actorsOf = (who: Who | Who[] | undefined): Actor[] => [who ?? []].flat().map(actorOf);
    const { forecastFor } = await import("../forecast/call.ts");
    return forecastFor(party ? actorsOf(party) : null, actorsOf(enemies), options);
  },

  undo: (message) => undoCard(message?.id ?? ""),

  importText: async (text, options) => (await import("../import/calls.ts")).importText(text, options?.type),

  exportText: async (documents) => (await import("../import/calls.ts")).exportText(documents),
};
