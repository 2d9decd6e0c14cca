// A panel beside Foundry's token HUD. It acts on every selected token of the same game.
import { iconPath } from "../../../foundry/system.ts";
import { renderTemplate } from "../../../foundry/templates.ts";
import { clamp } from "../../../math/numbers.ts";
import {
  type GameInfo,
  gameOf,
  hudOpen,
  isSecondClick,
  nameOf,
  readNumber,
  runForUser,
  selectedActors,
  stepOnArrow,
  t,
  wantsDialog,
} from "../../base/index.ts";
import { modelOf, type Overview } from "../../engine/index.ts";
import { type GamePlay, playOf, type Rollable, rollReadied, type Tool } from "../../rolls/index.ts";
import { morphElement, type SelectOption, type Tick } from "../../ui/index.ts";
import { dealToAll, rollForAll, setStatusOfAll } from "../tokens/group.ts";
import { setStatus } from "../tokens/statuses.ts";
import { rollablesOf } from "../use/rollables.ts";

interface Hud {
  actor: Actor;
  root: HTMLElement;
  played: GameInfo;
  play: GamePlay;
}

/** Clear of the HUD's own columns. */
const GAP = 64;
const MARGIN = 8;

/** What was last typed and chosen, kept from token to token. */
const entry = { amount: "", kind: "" };
let current: Hud | null = null;

function actorsOf({ actor, played }: Hud): Actor[] {
  const selected = selectedActors().filter((one) => gameOf(one) === played && one.isOwner);
  return selected.includes(actor) ? selected : [actor];
}

const toolsOf = ({ play }: Hud): Tool[] => play.tools().filter((tool) => tool.hud);

/** Overflowing Strain repeats one harm, which would fill the panel. */
const tally = (labels: string[]): string[] =>
  [...Map.groupBy(labels, (label) => label)].map(([label, { length }]) => (length > 1 ? `${label} ×${length}` : label));

interface HudView {
  theme: string;
  isOpen: boolean;
  title: string;
  /** Only when one token is selected. */
  overview: Overview | undefined;
  groups: { label: string; rollables: Rollable[] }[];
  amount: string;
  kind: string;
  kinds: SelectOption[];
  tools: Tool[];
  statuses: (Tick & { img: string })[];
}

function view(hud: Hud): HudView {
  const { actor, played, play } = hud;
  const actors = actorsOf(hud);
  const groups = Map.groupBy(rollablesOf(play, actor), ({ group }) => group);
  const overview = actors.length === 1 ? modelOf(actor)?.overview() : undefined;
  const hasStatus = (id: string): boolean => actors.every((one) => modelOf(one)?.statusIds().includes(id));
  return {
    theme: played.id,
    isOpen: hudOpen.get(),
    title: actors.length > 1 ? t("POOL.Hud.Several", { count: actors.length }) : nameOf(actor),
    overview: overview && { ...overview, troubles: tally(overview.troubles) },
    groups: [...groups].map(([label, rollables]) => ({ label, rollables })),
    ...entry,
    kinds: play.amounts(),
    tools: toolsOf(hud),
    statuses: played.statuses
      .filter(({ derived }) => !derived)
      .map(({ id, label, icon }) => ({ id, label: t(label), img: iconPath(icon), on: hasStatus(id) })),
  };
}

async function roll(hud: Hud, id: string, event: MouseEvent): Promise<void> {
  const rollable = rollablesOf(hud.play, hud.actor).find((one) => one.id === id);
  if (rollable) await rollForAll(hud.play, actorsOf(hud), rollable, wantsDialog(event));
}

async function deal(hud: Hud, sign: 1 | -1): Promise<void> {
  const kinds = hud.play.amounts();
  const kind = kinds.find(({ id }) => id === entry.kind) ?? kinds[0];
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
  if (action === "readied") return rollReadied(hud.actor, Number(id));
  if (action === "roll") return roll(hud, id, event);
  if (action === "status") return toggle(hud, id, button.ariaPressed !== "true");
  if (action === "tool") {
    const tool = toolsOf(hud).find((one) => one.id === id);
    return tool?.run(actorsOf(hud));
  }
  return deal(hud, action === "heal" ? -1 : 1);
}

/** Keeps the panel readable at any zoom, on the screen, and above the hotbar, which would cover it. */
function place(panel: HTMLElement, root: HTMLElement): void {
  const token = root.getBoundingClientRect();
  const zoom = token.width / root.offsetWidth || 1;
  const floor = (document.getElementById("hotbar")?.getBoundingClientRect().top || window.innerHeight) - MARGIN;
  root.style.setProperty("--sp-hud-room", `${floor - MARGIN}px`);
  const { offsetWidth: width, offsetHeight: height } = panel;
  const onLeft = token.left - GAP * zoom - width;
  const left = onLeft > 0 ? onLeft : token.right + GAP * zoom;
  const top = clamp(token.top - GAP, MARGIN, floor - height);
  root.style.setProperty(
    "--sp-hud-at",
    `translate(${(left - token.left) / zoom}px, ${(top - token.top) / zoom}px) scale(${1 / zoom})`,
  );
}

function listenTo(panel: HTMLElement): void {
  // Foundry's HUD is a form that would take these for its own.
  for (const type of ["change", "contextmenu", "pointerdown", "wheel"]) {
    panel.addEventListener(type, (event) => event.stopPropagation(), { passive: true });
  }
  panel.addEventListener("input", ({ target }) => {
    const { dataset, value } = target as HTMLInputElement;
    entry[dataset.entry === "kind" ? "kind" : "amount"] = value;
  });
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
  const html = await renderTemplate("table/hud/panel", view(hud));
  if (hud !== current) return;
  const drawn = hud.root.querySelector<HTMLElement>(".sp-hud");
  if (drawn) morphElement(drawn, html);
  else hud.root.insertAdjacentHTML("beforeend", html);
  const panel = hud.root.querySelector<HTMLElement>(".sp-hud");
  if (!panel) return;
  if (!drawn) listenTo(panel);
  requestAnimationFrame(() => place(panel, hud.root));
}

export async function drawHud(actor: Actor, root: HTMLElement): Promise<void> {
  const played = gameOf(actor);
  if (!played || !actor.isOwner) return;
  current = { actor, root, played, play: await playOf(played.id) };
  await draw(current);
}

export async function redrawHud(): Promise<void> {
  if (current?.root.querySelector(".sp-hud")?.isConnected) await draw(current);
}
