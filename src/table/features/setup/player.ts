// A player's first visit. The card is plain content from a template that is loaded anyway, so it costs no download.
import { createDocuments } from "../../../foundry/documents.ts";
import { defineSetting } from "../../../foundry/settings.ts";
import { renderTemplate } from "../../../foundry/templates.ts";
import { isWorldHeld, runForUser } from "../../base/index.ts";

export const welcomed = defineSetting<boolean>({ key: "welcomed", scope: "user", initial: false });

export async function welcomePlayer(): Promise<void> {
  if (welcomed.get() || isWorldHeld()) return;
  const content = await renderTemplate("table/welcome", {});
  await createDocuments("ChatMessage", [{ content, whisper: [game.user.id] }]);
  await welcomed.set(true);
}

export const loadGuide = (): Promise<typeof import("./guide.ts")> => import("./guide.ts");

export function armWelcome(_message: ChatMessage, element: HTMLElement): void {
  element
    .querySelector(".sp-welcome")
    ?.addEventListener("click", ({ target }) => void runForUser(async () => (await loadGuide()).follow(target)));
}
