import { playedGames, t } from "../../base/index.ts";
import { playOf } from "../../rolls/index.ts";
import { chatChecks } from "./chat-checks.ts";
import { combatChecks } from "./combat-checks.ts";
import { dataChecks } from "./data-checks.ts";
import { diceChecks } from "./dice-checks.ts";
import { Skipped } from "./expect.ts";
import { peerChecks } from "./peer-checks.ts";
import { create } from "./scratch.ts";
import { sweep } from "./sweep.ts";
import { tokenChecks } from "./token-checks.ts";
import { welcomeChecks } from "./welcome-checks.ts";
import { windowChecks } from "./window-checks.ts";

export interface SelfCheck {
  label: string;
  run(): unknown;
}

export interface Finding {
  label: string;
  outcome: "Passed" | "Failed" | "Skipped";
  detail: string;
}

const TIME_LIMIT_MS = 60_000;

/** What we assume of Foundry without having seen it, then a short game of each kind. */
export function allChecks(): SelfCheck[] {
  const assumptions = {
    ...dataChecks,
    ...diceChecks,
    ...chatChecks,
    ...windowChecks,
    ...welcomeChecks,
    ...tokenChecks,
    ...combatChecks,
    ...peerChecks(),
  };
  const shortGames = playedGames().map(({ id, label, actors }) => ({
    label: t("POOL.SelfCheck.Game", { game: t(label) }),
    async run() {
      const cast: Record<string, Actor> = {};
      for (const type of Object.keys(actors)) cast[type] = await create("Actor", { type });
      const { selfCheck } = await playOf(id);
      if (!selfCheck) throw new Skipped(t("POOL.SelfCheck.Needs.Game"));
      await selfCheck(cast);
    },
  }));
  return [
    ...Object.entries(assumptions).map(([id, run]) => ({ label: t(`POOL.SelfCheck.Check.${id}`), run })),
    ...shortGames,
  ];
}

/** Never rejects, and leaves no document behind. */
export async function runCheck({ label, run }: SelfCheck): Promise<Finding> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const tooLong = new Promise((_resolve, reject) => {
    timer = setTimeout(() => reject(new Error(t("POOL.SelfCheck.TooLong"))), TIME_LIMIT_MS);
  });
  try {
    await Promise.race([Promise.resolve().then(run), tooLong]).finally(() => sweep(game.user.id));
    return { label, outcome: "Passed", detail: "" };
  } catch (error) {
    return {
      label,
      outcome: error instanceof Skipped ? "Skipped" : "Failed",
      detail: error instanceof Error ? error.message : String(error),
    };
  } finally {
    clearTimeout(timer);
  }
}
