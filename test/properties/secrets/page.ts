// What runs in each page. These functions are sent there as text, so they share nothing with this file.

/** Notes in `leaks` wherever a secret name is in a player's page, even for a moment. Every one has "Xyzzy" in it. */
export function watchForSecrets() {
  // The GM may know.
  if (game.userId.startsWith("gm")) return;
  const found = new Set();
  // The one thing left out. Foundry paints tokens on a canvas; the preview keeps an element for each, even if hidden.
  const isToken = (node) => (node instanceof Element ? node : node.parentElement)?.closest(".token");
  const note = (text, node) => {
    const at = text?.search(/Xyzzy/i) ?? -1;
    if (at >= 0 && !isToken(node)) found.add(text.slice(Math.max(0, at - 60), at + 45).replace(/\s+/g, " "));
  };
  const search = (node) => {
    if (node instanceof CharacterData) return note(node.data, node);
    for (const { value } of node.attributes ?? []) note(value, node);
    if (typeof node.value === "string") note(node.value, node);
    node.childNodes.forEach(search);
  };
  const observer = new MutationObserver((records) => {
    for (const { target, oldValue, addedNodes, removedNodes, type } of records) {
      if (isToken(target)) continue;
      note(oldValue, target);
      if (type === "attributes") for (const { value } of target.attributes) note(value, target);
      if (type === "characterData") search(target);
      [...addedNodes, ...removedNodes].forEach(search);
    }
  });
  observer.observe(document, { subtree: true, childList: true, attributeOldValue: true, characterDataOldValue: true });
  globalThis.takeLeaks = () => {
    search(document);
    const leaks = [...found];
    found.clear();
    return leaks;
  };
}

/** Works the last match of a selector as a user would, but without waiting for a layout: there are many steps. */
export function equipHands() {
  const find = (selector) => {
    const element = [...document.querySelectorAll(selector)].at(-1);
    if (!element) throw new Error(`Nothing matches ${selector}`);
    return element;
  };
  globalThis.tokensOf = (uuids) => canvas.tokens.placeables.filter(({ actor }) => uuids.includes(actor.uuid));
  // As `World#settle`, for this tab alone.
  globalThis.finish = async (result) => {
    for (let begun = -1; preview.activity.pending > 0 || preview.activity.started !== begun || timers.count(250) > 0;) {
      begun = preview.activity.started;
      if (preview.activity.pending === 0) timers.end(250);
      await Promise.all([preview.ping(), timers.outlastImports()]);
      await timers.pause(1);
    }
    return result;
  };
  globalThis.press = (selector, shiftKey) =>
    void find(selector).dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true, shiftKey }));
  globalThis.enter = (selector, value) => {
    const control = find(selector);
    if (typeof value === "boolean") return void (control.checked === value || control.click());
    control.value = value;
    if (control.value !== `${value}`) throw new Error(`${selector} does not offer ${value}`);
    for (const type of ["input", "change"]) control.dispatchEvent(new Event(type, { bubbles: true }));
  };
}

/** Makes a creature and hides it in one way. Its actor is called `actorName` and its tokens `tokenName`, as are their pictures. */
export async function plant({ source, actorName, tokenName, isLinked, token, isKnown }) {
  const pictureOf = (name) => `systems/${game.system.id}/assets/pdb6/bleeding.svg?${name}`;
  const lookOf = (name) => ({ name, texture: { src: pictureOf(name) } });
  const prototypeToken = { ...lookOf(isKnown ? actorName : tokenName), actorLink: isLinked };
  const ownership = { default: isKnown ? CONST.DOCUMENT_OWNERSHIP_LEVELS.LIMITED : 0 };
  const original = await Actor.create({
    ...source,
    name: actorName,
    img: pictureOf(actorName),
    prototypeToken,
    ownership,
  });
  if (!token) return { uuid: original.uuid, actorId: original.id };
  const scene = game.scenes.getName(token.scene ?? "Stage");
  const data = await original.getTokenDocument({ x: 300, y: 100, ...lookOf(tokenName), hidden: token.hidden ?? false });
  const [placed] = await scene.createEmbeddedDocuments("Token", [data.toObject()]);
  return { uuid: placed.actor.uuid, actorId: original.id, tokenId: placed.id, sceneId: scene.id };
}
