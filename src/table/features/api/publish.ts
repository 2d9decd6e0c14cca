import { notify, Refusal } from "../../base/index.ts";
import { afterDice } from "../../cards/index.ts";
import { sheetClasses } from "../../ui/index.ts";
import type { ApiCalls, SystemApi } from "./api.ts";

/** Loaded with the first call. From then on a call begins at once. */
let loaded: ApiCalls | undefined;

/** A refusal is both shown and thrown, since a macro's error reaches only the console. */
async function call<T>(run: (calls: ApiCalls) => Promise<T>): Promise<T> {
  try {
    loaded ??= (await import("./calls.ts")).calls;
    return await run(loaded);
  } catch (error) {
    if (error instanceof Refusal) notify(error.message);
    throw error;
  }
}

export function publishApi<Rules>(rules: Rules): void {
  const api: SystemApi<Rules> = {
    rules,
    sheets: sheetClasses,
    roll: (who, what, options) => call((calls) => calls.roll(who, what, options).then(afterDice)),
    rollables: (who) => call((calls) => calls.rollables(who)),
    command: (line, options) => call((calls) => calls.command(line, options).then(afterDice)),
    apply: (who, amounts) => call((calls) => calls.apply(who, amounts)),
    passTime: (span) => call((calls) => calls.passTime(span)),
    forecast: (fight) => call((calls) => calls.forecast(fight)),
    undo: (message) => call((calls) => calls.undo(message)),
    importText: (text, options) => call((calls) => calls.importText(text, options)),
    exportText: (documents) => call((calls) => calls.exportText(documents)),
  };
  Object.assign(game.system, { api });
}
