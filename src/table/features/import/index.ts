import { listen } from "../../../foundry/hooks.ts";
import { runForUser, t } from "../../base/index.ts";
import { mayCreate } from "./may-create.ts";

function addDirectoryButton(name: "Actor" | "Item", directory: HTMLElement): void {
  if (!mayCreate(name) || directory.querySelector("[data-import]")) return;
  const button = Object.assign(document.createElement("button"), {
    type: "button",
    textContent: t("POOL.Import.Open"),
  });
  button.dataset.import = name;
  button.addEventListener("click", () => void runForUser(async () => (await import("./window.ts")).openImport(name)));
  const row = Object.assign(document.createElement("div"), { className: "sp sp-table sp-import-opener" });
  row.append(button);
  (directory.querySelector(".directory-footer") ?? directory).append(row);
}

export function registerImport(): void {
  listen("renderActorDirectory", (_directory: unknown, element: HTMLElement) => addDirectoryButton("Actor", element));
  listen("renderItemDirectory", (_directory: unknown, element: HTMLElement) => addDirectoryButton("Item", element));
}
