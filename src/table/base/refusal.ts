import { SYSTEM_ID } from "../../foundry/system.ts";
import { type Phrase, phrase, type PhraseData, t } from "./text.ts";

/** A request that we turn down, with the reason. Thrown anywhere, it reaches the user who asked as a notice. */
export class Refusal extends Error {
  readonly reason: Phrase;

  constructor(key: string, data?: PhraseData) {
    super(t(key, data));
    this.reason = phrase(key, data);
  }
}

export function notify(words: string, level: "info" | "warn" | "error" = "warn"): void {
  ui.notifications[level](foundry.utils.escapeHTML(words));
}

/** Runs what a user started, and tells them when it fails. Never rejects. */
export async function runForUser<T>(work: () => T | Promise<T>): Promise<T | undefined> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof Refusal) notify(error.message);
    else {
      console.error(SYSTEM_ID, error);
      notify(t("POOL.Refusal.Unexpected"), "error");
    }
    return undefined;
  }
}
