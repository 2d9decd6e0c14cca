// After the first questions, the GM is shown where each game's help and ready encounter are.
import type { Setting } from "../../../foundry/settings.ts";
import { playedGames, t } from "../../base/index.ts";
import { postNote } from "../../cards/index.ts";
import { documentsOf, helpOf } from "./first-steps.ts";
import { openSetup } from "./window.ts";

async function postWelcome(): Promise<void> {
  const played = playedGames();
  for (const { id, label } of played) {
    const help = await helpOf(id);
    const [encounter] = await documentsOf<Adventure>(`${id}-encounter`);
    const steps = [
      help && t("POOL.Welcome.Help", { link: `@UUID[${help.uuid}]` }),
      encounter && t("POOL.Welcome.Encounter", { link: `@UUID[${encounter.uuid}]` }),
      t("POOL.Welcome.Screen"),
    ];
    const description = steps.flatMap((step) => (step ? `<p>${step}</p>` : [])).join("");
    const title = t("POOL.Welcome.Title", { game: t(label) });
    await postNote({ game: id, title, description, offersSelfCheck: id === played.at(-1)?.id }, { mode: "gm" });
  }
}

export async function welcomeGm(isDone: Setting<boolean>): Promise<void> {
  await openSetup("firstRun");
  await isDone.set(true);
  await postWelcome();
}
