// A double click must not act twice.

/** The second half of a double click would act again, or land on whatever replaced the button, such as Undo. */
export const isSecondClick = (event: Event): boolean => event.type === "click" && (event as MouseEvent).detail > 1;

const underWay = new Set<string>();

/** Runs `work`, unless the work last started under this key has not finished. */
export async function unlessUnderWay(key: string, work: () => Promise<unknown>): Promise<void> {
  if (underWay.has(key)) return;
  underWay.add(key);
  try {
    await work();
  } finally {
    underWay.delete(key);
  }
}
