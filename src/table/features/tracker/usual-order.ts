// The order that a fight goes back to when a round is over, worked out on combatants' ids.

/** Waiting is what puts someone behind one who usually follows them. */
function waitersIn(order: readonly string[], usual: readonly string[]): string[] {
  const known = order.filter((id) => usual.includes(id));
  return known.filter((id, at) => known.slice(0, at).some((ahead) => usual.indexOf(ahead) > usual.indexOf(id)));
}

/** The present order with nobody waiting. Whoever has joined since stays ahead of the same row. */
export function withoutWaiting(order: readonly string[], usual: readonly string[]): string[] {
  const waiters = waitersIn(order, usual);
  const restored = usual.filter((id) => order.includes(id));
  for (const [at, id] of order.entries()) {
    if (usual.includes(id)) continue;
    const next = order.slice(at).find((one) => usual.includes(one) && !waiters.includes(one));
    restored.splice(next ? restored.indexOf(next) : restored.length, 0, id);
  }
  return restored;
}

/** The usual order once the GM has moved a row to place `to`. It passes the same rows there, except those who wait. */
export function withMove(order: readonly string[], usual: readonly string[], moved: string, to: number): string[] {
  const from = order.indexOf(moved);
  const isRaised = to < from;
  const waiters = waitersIn(order, usual);
  const passed = (isRaised ? order.slice(to, from) : order.slice(from + 1, to + 1)).filter(
    (id) => !waiters.includes(id),
  );
  const restored = withoutWaiting(order, usual);
  const places = [moved, ...passed].map((id) => restored.indexOf(id));
  const place = isRaised ? Math.min(...places) : Math.max(...places);
  return restored.filter((id) => id !== moved).toSpliced(place, 0, moved);
}
