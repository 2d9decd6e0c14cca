// Belongings, by the clicks and drags that a user makes.

export const GEAR = {
  stardust: { type: "stardustGear", tab: "kit" },
  pdb6: { type: "pdbGear", tab: "gear" },
};

export const stock = (gm, name, items) =>
  gm.run(async ({ name, items }) => void (await who(name).createEmbeddedDocuments("Item", items)), { name, items });

/** Each belonging as "name ×quantity", and the credits. */
export const heldBy = (seat, name) =>
  seat.run((name) => {
    const rows = who(name).items.filter(({ system }) => system.isCarried);
    return [...rows.map(({ name, system }) => `${name} ×${system.quantity}`).sort(), who(name).system.credits];
  }, name);

/** Opens a character's sheet at its gear. */
export async function openGear(seat, played, name) {
  await seat.openInPlay(name);
  await seat.onSheet("tab", `[data-tab=${GEAR[played.id].tab}]`);
}

export const rowOf = (seat, item) => seat.page.locator(".sp-belonging", { hasText: item });

export const tickOf = (seat, label) => seat.dialog.getByLabel(label, { exact: true });

/** With the open sheet's Give button. */
export async function giveByButton(seat, item, count, ...receivers) {
  await seat.click(rowOf(seat, item).locator("[data-action=give]"));
  for (const name of receivers) await seat.set(seat.dialog, tickOf(seat, name), true);
  await seat.submit({ count });
}

/** A window may cover the token, so the drop is sent to the map where the token stands. */
export async function dragToToken(seat, item, name) {
  const dataTransfer = await seat.page.evaluateHandle(() => new DataTransfer());
  await rowOf(seat, item).dispatchEvent("dragstart", { dataTransfer });
  const { x, y, width, height } = await seat.token(name).boundingBox();
  const drop = { dataTransfer, clientX: x + width / 2, clientY: y + height / 2 };
  await seat.step(seat.token(name).dispatchEvent("drop", drop));
}

/** From the card that ended a fight. */
export async function releaseLoot(gm, ...keptBack) {
  await gm.onCard("loot", gm.cardWith("Release loot"));
  for (const label of keptBack) await gm.set(gm.dialog, tickOf(gm, label), false);
  await gm.submit();
}

export const takeButton = (seat, what) =>
  seat.page.locator("#chat .sp-lot", { hasText: what }).getByRole("button").first();
