// A panel beside Foundry's token HUD. It acts on every selected token of the same game.
import { renderTemplate } from "../../../foundry/templates.ts";
import {
  type GameInfo,
  gameOf,
  hudOpen,
  isContainer,
  isSecondClick,
  readNumber,
  runForUser,
  selectedActors,
  stepOnArrow,
  t,
  wantsDialog,
} from "../../base/index.ts";
import { type GamePlay, playOf, rollReadied } from "../../rolls/index.ts";
import { morphElement, type Tick } from "../../ui/index.ts";
import { dealToAll, rollForAll, setStatusOfAll } from "../tokens/group.ts";
import { setStatus } from "../tokens/statuses.ts";
import { forgetFocus, noteFocus, restoreFocus } from "./focus.ts";
import { place } from "./place.ts";
import { type Offers, offersFor } from "./view.ts";

interface Hud {
  actor: Actor;
  root: HTMLElement;
  played: GameInfo;
  play: GamePlay;
  /** The id of the open fold, or blank. Each token's panel starts with none open. */
  unfolded: string;
}

const KIND = "[data-entry=kind]";

/** What was last typed and chosen, kept from token to token. */
const entry = { amount: "", kind: "" };
let current: Hud | null = null;

function actorsOf({ actor, played }: Hud): Actor[] {
  const selected = selectedActors().filter((one) => gameOf(one) === played && one.isOwner && !isContainer(one));
  return selected.includes(actor) ? selected : [actor];
}

const offersOf = (hud: Hud): Promise<Offers> =>
  offersFor(hud.played, hud.play, [hud.actor, ...actorsOf(hud).filter((one) => one !== hud.actor)]);

const chosenKind = ({ kinds }: Offers): Offers["kinds"][number] | undefined =>
  kinds.find(({ id }) => id === entry.kind) ?? kinds[0];

interface HudView extends Offers {
  theme: string;
  isOpen: boolean;
  amount: string;
  kind: Offers["kinds"][number] | undefined;
  folds: Tick[];
  unfolded: string;
}

async function view(hud: Hud): Promise<HudView> {
  const offers = await offersOf(hud);
  const folds = [
    ...(offers.groups.length > 0 ? [{ id: "rolls", label: t("POOL.Hud.Others") }] : []),
    { id: "conditions", label: t(offers.tools.length > 0 ? "POOL.Hud.HarmsAndConditions" : "POOL.Hud.Conditions") },
  ].map((fold) => ({ ...fold, on: fold.id === hud.unfolded }));
  const unfolded = folds.find(({ on }) => on)?.id ?? "";
  return {
    ...offers,
    // An open fold needs their room.
    ...(unfolded && { troubles: [], moreTroubles: [] }),
    theme: hud.played.id,
    isOpen: hudOpen.get(),
    amount: entry.amount,
    kind: chosenKind(offers),
    folds,
    unfolded,
  };
}

async function roll(hud: Hud, id: string, event: MouseEvent): Promise<void> {
  const { attacks, groups } = await offersOf(hud);
  const rollable = [...attacks, ...groups.flatMap(({ rollables }) => rollables)].find((one) => one.id === id);
  if (rollable) await rollForAll(hud.play, actorsOf(hud), rollable, wantsDialog(event));
}

async function deal(hud: Hud, sign: 1 | -1): Promise<void> {
  const kind = hud.play.amounts().find(({ id }) => id === hud.root.querySelector<HTMLSelectElement>(KIND)?.value);
  if (kind) await dealToAll(actorsOf(hud), kind, sign * readNumber(entry.amount, { min: 1 }));
}

async function toggle(hud: Hud, id: string, active: boolean): Promise<void> {
  const actors = actorsOf(hud);
  const status = hud.played.statuses.find((one) => one.id === id);
  await (status && actors.length > 1 ? setStatusOfAll(actors, status, active) : setStatus(hud.actor, id, active));
}

function act(hud: Hud, button: HTMLElement, event: MouseEvent): unknown {
  const { hud: action, id = "" } = button.dataset;
  if (action === "fold") return hudOpen.set(!hudOpen.get()).then(() => draw(hud));
  if (action === "unfold") {
    hud.unfolded = hud.unfolded === id ? "" : id;
    return draw(hud);
  }
  if (action === "readied") return rollReadied(hud.actor, Number(id));
  if (action === "roll") return roll(hud, id, event);
  if (action === "status") return toggle(hud, id, button.ariaPressed !== "true");
  if (action === "tool") {
    const tool = hud.play.tools().find((one) => one.id === id);
    return tool?.run(actorsOf(hud));
  }
  return deal(hud, action === "heal" ? -1 : 1);
}

function listenTo(panel: HTMLElement): void {
  // Foundry's HUD is a form that would take these for its own.
  for (const type of ["change", "contextmenu", "pointerdown", "wheel"]) {
    panel.addEventListener(type, (event) => event.stopPropagation(), { passive: true });
  }
  panel.addEventListener("input", ({ target }) => {
    const { dataset, value } = target as HTMLInputElement;
    entry[dataset.entry === "kind" ? "kind" : "amount"] = value;
    // Deal and Heal depend on the kind.
    if (dataset.entry === "kind") void runForUser(redrawHud);
  });
  panel.addEventListener("focusin", noteFocus);
  panel.addEventListener("keydown", stepOnArrow);
  panel.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !(event.target as HTMLElement).matches("input")) return;
    event.preventDefault();
    event.stopPropagation();
    panel.querySelector<HTMLElement>("[data-hud=deal]")?.click();
  });
  panel.addEventListener("click", (event) => {
    const button = (event.target as HTMLElement).closest<HTMLElement>("[data-hud]");
    const hud = current;
    event.stopPropagation();
    if (button && hud && !isSecondClick(event)) void runForUser(() => act(hud, button, event));
  });
}

async function draw(hud: Hud): Promise<void> {
  const html = await renderTemplate("table/hud/panel", await view(hud));
  if (hud !== current) return;
  const drawn = hud.root.querySelector<HTMLElement>(".sp-hud");
  if (drawn) morphElement(drawn, html);
  else hud.root.insertAdjacentHTML("beforeend", html);
  const panel = hud.root.querySelector<HTMLElement>(".sp-hud");
  if (!panel) return;
  if (!drawn) listenTo(panel);
  restoreFocus(panel);
  requestAnimationFrame(() => place(panel, hud.root));
}

export async function drawHud(actor: Actor, root: HTMLElement): Promise<void> {
  const played = gameOf(actor);
  if (!played || !actor.isOwner || isContainer(actor)) {
    current = null;
    return;
  }
  const play = await playOf(played.id);
  if (current?.actor !== actor) forgetFocus();
  // Foundry draws its HUD anew when the token changes.
  current = { actor, root, played, play, unfolded: current?.actor === actor ? current.unfolded : "" };
  await draw(current);
}

export async function redrawHud(): Promise<void> {
  if (current?.root.querySelector(".sp-hud")?.isConnected) await draw(current);
}
