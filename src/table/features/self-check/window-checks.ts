import { openSheet } from "../../../foundry/apps.ts";
import { typeOf } from "../../../foundry/documents.ts";
import { tokenHud } from "../../../foundry/interface.ts";
import { SYSTEM_ID } from "../../../foundry/system.ts";
import { games, t } from "../../base/index.ts";
import { expectPresent, expectSame, expectSoon, Skipped } from "./expect.ts";
import { anyActor, create, everyType } from "./scratch.ts";

async function windowOf(document: Actor | Item): Promise<HTMLElement> {
  await openSheet(document);
  const { sheet } = document;
  const element = sheet instanceof foundry.applications.api.ApplicationV2 ? sheet.element : null;
  return expectPresent(element, `${document.documentName}#sheet`);
}

/** Looks at some markup of ours on Foundry's page, outside any form. */
function inspect(look: (button: HTMLElement, table: HTMLElement) => void): void {
  const sample = Object.assign(document.createElement("div"), { className: "sp sp-table" });
  const [button, table] = [document.createElement("button"), document.createElement("table")];
  sample.append(button, table);
  document.body.append(sample);
  try {
    look(button, table);
  } finally {
    sample.remove();
  }
}

export const windowChecks = {
  async Sheets() {
    for (const { kind, type } of everyType()) {
      const document = await create(kind, { type });
      expectPresent((await windowOf(document)).querySelector(".window-content [data-application-part]"), type);
      await document.sheet?.close();
    }
  },

  async Styles() {
    const element = await windowOf(await anyActor());
    expectPresent(element.closest(".theme-light, .theme-dark"), ".theme-light, .theme-dark");
    expectPresent(getComputedStyle(element).getPropertyValue("--sp-accent") || null, "--sp-accent");
  },

  async Editor() {
    const actor = await anyActor();
    const editor = expectPresent((await windowOf(actor)).querySelector("prose-mirror[name]"), "prose-mirror");
    expectSame(Reflect.get(editor, "open"), false);
    Reflect.set(editor, "value", "<p>typed</p>");
    await expectSoon(() => foundry.utils.getProperty(actor, editor.getAttribute("name") ?? ""), "<p>typed</p>");
  },

  async Dropping() {
    for (const { actors, items } of games) {
      const actor = await create("Actor", { type: Object.keys(actors)[0] });
      const item = await create("Item", { type: Object.keys(items)[0] });
      const element = await windowOf(actor);
      const dataTransfer = new DataTransfer();
      dataTransfer.setData("text/plain", JSON.stringify(item.toDragData()));
      element.querySelector(".sp")?.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
      await expectSoon(() => actor.items.map(typeOf), [typeOf(item)]);
      await expectSoon(() => element.querySelector<HTMLElement>(".draggable[data-item-id]")?.draggable, true);
    }
  },

  Tools() {
    expectPresent(Reflect.get(ui.controls.controls, "tokens"), "ui.controls.controls.tokens");
    for (const selector of [".header-actions", ".directory-footer"]) {
      expectPresent(ui.actors.element.querySelector(selector), `#actors ${selector}`);
    }
    for (const part of ["controls", "sidebar", "hotbar"] as const)
      expectPresent(ui[part].element, `ui.${part}.element`);
    expectSame(typeof ui.actors.bringToFront, "function");
    expectSame(game.scenes.viewed?.id, canvas.scene?.id);
  },

  // Space is claimed in the same way, and is not tried, since a failure would pause the game for everyone.
  Keys: () =>
    inspect((button) => {
      const send = (type: string): boolean =>
        button.dispatchEvent(new KeyboardEvent(type, { key: "Tab", code: "Tab", bubbles: true, cancelable: true }));
      button.focus();
      expectSame([send("keydown"), send("keyup")], [true, true]);
    }),

  Resets: () =>
    inspect((button, table) => {
      button.classList.add("active");
      const { outlineStyle, boxShadow } = getComputedStyle(button);
      expectSame([getComputedStyle(table).overflowY, outlineStyle, boxShadow], ["visible", "none", "none"]);
    }),

  async LockedLinks() {
    const [help] = (await game.packs.get(`${SYSTEM_ID}.table-help`)?.getDocuments()) ?? [];
    const sheet = await openSheet(expectPresent(help as JournalEntry | undefined, "table-help"));
    const isAlive = (link: Element): boolean =>
      !link.closest("[inert], [disabled]") && getComputedStyle(link).pointerEvents !== "none";
    try {
      await expectSoon(() => [...(sheet?.element.querySelectorAll("[data-pool-link]") ?? [])].some(isAlive), true);
    } finally {
      await sheet?.close();
    }
  },

  async Hud() {
    const token = canvas.ready ? canvas.tokens?.placeables[0] : undefined;
    const hud = token && tokenHud();
    if (!hud) throw new Skipped(t("POOL.SelfCheck.Needs.Token"));
    await hud.bind(token);
    const columns = [".col.left", ".col.right"].map((selector) => [
      selector,
      hud.element.querySelector(selector) !== null,
    ]);
    await hud.close();
    for (const [selector, isFound] of columns) expectSame([selector, isFound], [selector, true]);
  },

  Tracker() {
    if (!game.combat?.combatants.size) throw new Skipped(t("POOL.SelfCheck.Needs.Combat"));
    const find = (selector: string): Element => expectPresent(ui.combat.element.querySelector(selector), selector);
    find(".combatant[data-combatant-id] .token-name");
    expectSame(["auto", "scroll"].includes(getComputedStyle(find(".combat-tracker")).overflowY), true);
  },
};
