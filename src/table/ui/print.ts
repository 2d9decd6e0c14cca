import { enrich } from "../../foundry/apps.ts";
import { renderTemplate } from "../../foundry/templates.ts";
import { windowInUse } from "../../foundry/windows.ts";
import { actorTypeOf, gameOf, t } from "../base/index.ts";
import { itemModelOf, modelOf } from "../engine/index.ts";
import type { PaperEntry, PaperOptions, PaperSection } from "./paper.ts";
import type { SheetView } from "./sheet-view.ts";

/** With its enriched text. */
type Described<Part> = Part & { html?: string };

const BLANK_NOTE_LINES = 3;

/** A GM often prints a character to hand it over, so only the GM's own creatures are printed with their secrets. */
const isForGm = (actor: Actor): boolean => game.user.isGM && !actor.hasPlayerOwner && !actorTypeOf(actor)?.linked;

async function described(section: PaperSection, options: PaperOptions): Promise<PaperSection> {
  const describe = async (entry: PaperEntry): Promise<Described<PaperEntry>> => {
    const { item = null } = entry;
    const description = itemModelOf(item)?.description;
    return description ? { ...entry, html: await enrich(description, item, options.isForGm) } : entry;
  };
  return { ...section, entries: await Promise.all((section.entries ?? []).map(describe)) };
}

async function notesOf(
  actor: Actor,
  { blank, isForGm: withSecrets }: PaperOptions,
): Promise<Described<PaperSection>[]> {
  if (blank) return [{ title: t("POOL.Sheet.Notes"), entries: Array.from({ length: BLANK_NOTE_LINES }, () => ({})) }];
  const { biography = "", notes = "", gmNotes = "" } = modelOf(actor) ?? {};
  const texts = [
    { title: t("POOL.Sheet.Biography"), text: biography },
    { title: t("POOL.Sheet.Notes"), text: notes },
    { title: t("POOL.Sheet.GmNotes"), text: withSecrets ? gmNotes : "" },
  ];
  const enriched = texts.map(async ({ title, text }) => ({ title, html: await enrich(text, actor, withSecrets) }));
  return (await Promise.all(enriched)).filter(({ html }) => html.trim() !== "");
}

/** Prints an actor's sheet. Our print styles hide the rest of Foundry only while that page exists. */
export async function printSheet<D extends Actor | Item>(actor: D, view: SheetView<D>, blank: boolean): Promise<void> {
  const played = gameOf(actor);
  if (!view.print || !played || !(actor instanceof Actor)) return;
  const options = { blank, isForGm: isForGm(actor) };
  const { head, body, reference } = await view.print(actor, options);
  const describeAll = (sections: PaperSection[]) => Promise.all(sections.map((one) => described(one, options)));
  const page = await renderTemplate("table/paper/page", {
    blank,
    head: await describeAll(head),
    body: [...(await describeAll(body)), ...(await notesOf(actor, options))],
    reference,
  });
  const host = windowInUse();
  const { document } = host;
  document.querySelector("body > .sp-print")?.remove();
  const paper = Object.assign(document.createElement("div"), {
    className: `sp sp-print sp-${played.id} themed theme-light`,
    innerHTML: page,
  });
  document.body.append(paper);
  await Promise.allSettled([...paper.querySelectorAll("img")].map((image) => image.decode()));
  host.addEventListener("afterprint", () => paper.remove(), { once: true });
  host.print();
}
