import type { CDPSession, Page } from "playwright-core";

const sessions = new WeakMap<Page, Promise<CDPSession>>();

/** The one line to a tab that the harness adds to Playwright's own. */
export function sessionOf(page: Page): Promise<CDPSession> {
  if (!sessions.has(page)) sessions.set(page, page.context().newCDPSession(page));
  return sessions.get(page)!;
}

/** As `page.evaluate` for plain values, at two thirds of its cost. The tests make tens of thousands of these calls. */
export async function evaluate(page: Page, expression: string): Promise<any> {
  const session = await sessionOf(page);
  const options = { expression, awaitPromise: true, returnByValue: true, userGesture: true };
  const { result, exceptionDetails } = await session.send("Runtime.evaluate", options);
  if (!exceptionDetails) return result.value;
  const { exception, text } = exceptionDetails;
  throw new Error(exception?.description ?? exception?.value ?? text);
}
