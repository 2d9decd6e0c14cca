import { t } from "../../base/index.ts";

/** Throws unless the two have the same JSON. */
export function expectSame(actual: unknown, expected: unknown): void {
  const [found, wanted] = [JSON.stringify(actual) ?? "undefined", JSON.stringify(expected) ?? "undefined"];
  if (found !== wanted) throw new Error(t("POOL.SelfCheck.Mismatch", { found, wanted }));
}

/** Gives the value, or throws if it is missing. `what` names it in Foundry's own terms, such as a selector. */
export function expectPresent<T>(value: T | null | undefined, what: string): T {
  if (value === null || value === undefined) throw new Error(t("POOL.SelfCheck.Missing", { what }));
  return value;
}

const PATIENCE_MS = 5000;

/** For what follows a write without being awaited by it, such as a token's icons. */
export async function expectSoon(read: () => unknown, expected: unknown): Promise<void> {
  const deadline = Date.now() + PATIENCE_MS;
  while (JSON.stringify(read()) !== JSON.stringify(expected) && Date.now() < deadline) {
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
  expectSame(read(), expected);
}

/** Thrown by a check that this world gives no way to make. Its message says what it needs. */
export class Skipped extends Error {}
