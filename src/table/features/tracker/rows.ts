// Adds action pips, wounds, readied effects and ordering by hand to the rows of Foundry's combat tracker.
import { renderTemplate } from "../../../foundry/templates.ts";
import { gameOf, isSecondClick, runForUser, seesDetailsOf, t, unlessUnderWay } from "../../base/index.ts";
import { applyChange } from "../../cards/index.ts";
import { changesOf, modelOf, type Overview, sendIntent } from "../../engine/index.ts";
import { rollReadied } from "../../rolls/index.ts";
import { morphElement } from "../../ui/index.ts";
import { groupInTurn, isUnderWay, passGroupTurn, startGroupTurn } from "./group-turn.ts";
import { canWait, moveIntent, waitIntent } from "./order.ts";
import { offerRehearsal } from "./rehearse.ts";
import { keepingPlace } from "./scroll.ts";

export { withdrawRehearsal } from "./rehearse.ts";

const DRAG_TYPE = "application/x-stardust-pdb6-combatant";
const MOST_ACTION_PIPS = 12;

/** The sidebar's tracker and its pop-out, with the fight that each shows. */
const trackers = new Map<HTMLElement, Combat>();

const combatantAt = (combat: Combat, row: HTMLElement): Combatant | undefined =>
  combat.combatants.get(row.dataset.combatantId ?? "");

interface RowView {
  theme: string;
  isOwner: boolean;
  /** The label of the pips. */
  actions: string;
  pips: { isLeft: boolean }[];
  meters: Overview["meters"] | undefined;
  readied: { label: string; icon: string; canRun: boolean }[] | undefined;
  canWait: boolean;
  canRaise: boolean;
  /** The GM has those two buttons on every row, so during a fight they show only where they are pointed at. */
  isQuiet: boolean;
  /** On the row whose turn it is, if others can go with it. */
  group: { count: number; canStart: boolean } | false;
}

function rowView(combat: Combat, combatant: Combatant): RowView {
  const { actor, isOwner } = combatant;
  const overview = seesDetailsOf(actor) ? modelOf(actor)?.overview() : undefined;
  const { left = 0, total = 0 } = overview?.actions ?? {};
  const at = combat.turns.indexOf(combatant);
  const group = game.user.isGM && combat.combatant === combatant ? groupInTurn(combat) : [];
  return {
    theme: gameOf(actor)?.id ?? "table",
    isOwner,
    actions: t("POOL.Tracker.Actions", { left, total }),
    pips: Array.from({ length: Math.min(Math.max(left, total), MOST_ACTION_PIPS) }, (_pip, index) => ({
      isLeft: index < left,
    })),
    meters: overview?.meters.filter(({ hurt }) => hurt > 0),
    readied: overview?.readied.map(({ label, icon, roll }) => ({ label, icon, canRun: isOwner && roll !== undefined })),
    canWait: isOwner && !combatant.isDefeated && canWait(combat, combatant),
    canRaise: game.user.isGM && at > 0,
    isQuiet: game.user.isGM && combat.started && combat.combatant !== combatant,
    group: group.length > 1 && { count: group.length, canStart: !isUnderWay(combat, group) },
  };
}

async function act(combat: Combat, combatant: Combatant, { tracker, index }: DOMStringMap): Promise<unknown> {
  const ids = { combat: combat.id ?? "", combatant: combatant.id ?? "" };
  if (tracker === "wait") return sendIntent(waitIntent, ids);
  if (tracker === "startGroup") return startGroupTurn(combat);
  if (tracker === "passGroup") return unlessUnderWay(`group ${combat.id}`, () => passGroupTurn(combat));
  if (tracker === "raise") {
    const above = combat.turns[combat.turns.indexOf(combatant) - 1];
    return sendIntent(moveIntent, { ...ids, before: above?.id ?? ids.combatant });
  }
  if (tracker === "readied") return rollReadied(combatant.actor, Number(index));
  const order = changesOf(combatant.actor)?.forActions?.(tracker === "spend" ? 1 : -1);
  return order && combatant.actor && applyChange(combatant.actor, order);
}

function allowDragging(combat: Combat, row: HTMLElement, id: string): void {
  row.draggable = true;
  row.addEventListener("dragstart", (event) => event.dataTransfer?.setData(DRAG_TYPE, id));
  row.addEventListener("dragover", (event) => event.dataTransfer?.types.includes(DRAG_TYPE) && event.preventDefault());
  row.addEventListener("drop", (event) => {
    const dragged = event.dataTransfer?.getData(DRAG_TYPE);
    if (!dragged) return;
    event.preventDefault();
    // The dragged row takes this one's place, from above or below.
    const places = combat.turns.map((one) => one.id);
    const isFromAbove = places.indexOf(dragged) < places.indexOf(id);
    const before = isFromAbove ? places[places.indexOf(id) + 1] : id;
    void runForUser(() =>
      sendIntent(moveIntent, { combat: combat.id ?? "", combatant: dragged, before: before ?? null }),
    );
  });
}

async function drawRow(combat: Combat, row: HTMLElement): Promise<void> {
  const combatant = combatantAt(combat, row);
  if (!combatant) return;
  const html = await renderTemplate("table/tracker/row", rowView(combat, combatant));
  const drawn = row.querySelector<HTMLElement>(".sp-tracker-row");
  if (drawn) return morphElement(drawn, html);
  (row.querySelector(".token-name") ?? row).insertAdjacentHTML("beforeend", html);
  const extras = row.querySelector<HTMLElement>(".sp-tracker-row");
  extras?.addEventListener("dblclick", (event) => event.stopPropagation());
  extras?.addEventListener("click", (event) => {
    const button = (event.target as HTMLElement).closest<HTMLElement>("[data-tracker]");
    if (!button) return;
    event.stopPropagation();
    if (!isSecondClick(event)) void runForUser(() => act(combat, combatant, button.dataset));
  });
  if (game.user.isGM) allowDragging(combat, row, combatant.id ?? "");
}

const rowsOf = (tracker: HTMLElement): HTMLElement[] => [
  ...tracker.querySelectorAll<HTMLElement>("li[data-combatant-id]"),
];

async function drawRows(combat: Combat, tracker: HTMLElement): Promise<void> {
  await Promise.all(rowsOf(tracker).map((row) => drawRow(combat, row)));
}

/** After Foundry has drawn its own rows anew. */
export function drawTracker(combat: Combat, tracker: HTMLElement): Promise<void> {
  trackers.set(tracker, combat);
  return keepingPlace(combat, tracker, async () => {
    await Promise.all([drawRows(combat, tracker), offerRehearsal(tracker, () => trackers.get(tracker))]);
  });
}

export function redrawTrackers(): void {
  for (const [tracker, combat] of trackers) {
    if (tracker.isConnected && game.combats.has(combat.id ?? "")) void runForUser(() => drawRows(combat, tracker));
    else trackers.delete(tracker);
  }
}
