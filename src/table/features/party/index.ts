import { listen } from "../../../foundry/hooks.ts";
import { runForUser, t } from "../../base/index.ts";

export const openParty = async (): Promise<unknown> => (await import("./window.ts")).showParty();

function addDirectoryButton(directory: HTMLElement): void {
  if (directory.querySelector("[data-party]")) return;
  const row = Object.assign(document.createElement("div"), { className: "sp sp-table sp-party-opener" });
  const button = Object.assign(document.createElement("button"), {
    type: "button",
    textContent: t("POOL.Party.Title"),
  });
  button.dataset.party = "";
  button.addEventListener("click", () => void runForUser(openParty));
  row.append(button);
  (directory.querySelector(".directory-footer") ?? directory).append(row);
}

export function registerParty(): void {
  listen("renderActorDirectory", (_directory: unknown, element: HTMLElement) => addDirectoryButton(element));
}
