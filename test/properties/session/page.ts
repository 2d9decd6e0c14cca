// The part of a random session that runs in each user's tab.

/** Gives the page `session`: a bad connection, the actions, and a view of the table. Runs before `init`. */
export function equipPage() {
  const who = (name) => game.scenes.active.tokens.getName(name).actor;
  const cardElement = (id) => ui.chat.element.querySelector(`[data-card="${id}"]`);
  let current;

  Hooks.once("init", () => {
    foundry.dice.terms.DiceTerm.prototype.randomFace = () => current.faces.shift();
  });
  // Cards are still drawn and clicked, but laying out and painting four screens would take most of the time.
  Hooks.once("ready", () => (document.body.style.display = "none"));
  Hooks.on("preCreateChatMessage", (message) => {
    if (message.rolls.length > 0) message.updateSource({ flags: { world: { action: current.number } } });
  });

  /** Clicks a card's button, and waits for the answer. */
  async function press(id, name, twice) {
    const button = cardElement(id)?.querySelector(`[data-card-action=${name}]`);
    if (!button) return { skipped: true };
    button.click();
    if (twice) button.click();
    while (button.ariaBusy) await timers.pause(5);
    return {};
  }

  const api = () => game.system.api;
  const ACTIONS = {
    async roll({ target, weapon }) {
      canvas.tokens.setTargets([game.scenes.active.tokens.getName(target).id]);
      await api().roll(who(weapon === "Rifle" ? "Kel" : "Vex"), weapon);
    },
    reroll: ({ card, twice }) => press(card, "reroll", twice),
    apply: ({ card, twice }) => press(card, "apply", twice),
    undo: ({ card, twice }) => press(card, "undo", twice),
    undoAll: ({ card, twice }) => press(card, "undoAll", twice),
    async bar({ targets: [target], pool, amount }) {
      await who(target).modifyTokenAttribute(pool, pool.startsWith("str") ? amount : -amount, true);
    },
    deal: async ({ frail, targets = [frail], pool, amount }) => ({
      receipt: (await api().apply(targets.map(who), { [pool]: amount }))?.id,
    }),
    status: async ({ target, status, active }) => void (await who(target).toggleStatusEffect(status, { active })),
    async turn({ moves }) {
      for (const move of moves) await game.combats.contents[0][move > 0 ? "nextTurn" : "previousTurn"]();
    },
    passTime: async ({ hours }) => ({ receipt: (await api().passTime({ hours }))?.id }),
    moveClock: async ({ hours }) => void (await game.time.advance(hours * 3600)),
  };

  function makeTrouble({ seed, delay, duplicate, failure }) {
    const random = () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;
    Object.assign(preview.faults, {
      delay: () => (random() < delay ? random() * 25 : 0),
      duplicate: () => random() < duplicate,
      failWrite({ type }) {
        const fails = ["Actor", "Token", "ChatMessage"].includes(type) && random() < failure;
        // Told at once, since this tab may be gone by the end of the burst.
        if (fails) void globalThis.reportFailure(type);
        return fails;
      },
    });
  }

  async function perform(action) {
    current = action;
    ui.notifications.history.length = 0;
    const result = await ACTIONS[action.kind](action).catch((error) => {
      if (!error.reason) throw error;
      return { isRejected: true };
    });
    const notices = ui.notifications.history.filter(({ type }) => type === "warning").map(({ message }) => message);
    return { ...result, notices };
  }

  function actorView(name) {
    const { system, statuses } = who(name);
    const hurt = (pool) => system[pool].lost ?? system[pool].value;
    const pools = system.harms ? ["stress", "strain"] : ["life", "stamina"];
    return {
      hurt: Object.fromEntries(pools.map((pool) => [pool, hurt(pool)])),
      recoveredTo: system.recovery?.at ?? 0,
      conditions: system.conditions,
      // Those that tell of an enemy's wounds are not for every user.
      icons: [...statuses].filter((id) => ["prone", "distracted"].includes(id)),
      harms: system.harms?.map(({ id, tier }) => ({ id, tier })) ?? [],
    };
  }

  /** A roll's card as this user sees it on the screen. */
  function cardView({ id, flags }) {
    const all = (selector) => [...cardElement(id).querySelectorAll(selector)];
    return {
      id,
      action: flags.world.action,
      successes: all(".sp-die[data-state=success]").length,
      rerolls: all(".sp-die[data-state=rerolled]").length,
      isApplied: all(".sp-applied").length > 0,
    };
  }

  globalThis.session = {
    async play(trouble, actions) {
      makeTrouble(trouble);
      for (const action of actions) globalThis.report(action.number, await perform(action));
    },
    /** Ends the trouble. */
    calm() {
      makeTrouble({});
      ui.notifications.clear();
      ui.notifications.history.length = 0;
    },
    /** As a GM would: presses Try again wherever it shows, and Undo again where that was told to have failed. */
    async finish(undone) {
      // Any request finds out a leading tab that has gone without a word.
      await who("Kel").toggleStatusEffect("prone");
      for (const id of undone) await press(id, "undoAll");
      for (const { id } of game.messages.contents) await press(id, "retry");
      return ui.notifications.history.splice(0).map(({ message }) => message);
    },
    /** As the card asks of an owner whose Apply crossed a reroll. */
    async applyAnew() {
      for (const { id } of game.messages.contents) {
        if (!cardElement(id)?.querySelector(".sp-applied:has(.sp-warning) [data-card-action=undo]")) continue;
        await press(id, "undo");
        while (cardElement(id).querySelector(".sp-applied")) await timers.pause(5);
        await press(id, "apply");
      }
    },
    view(names) {
      const { round, turn } = game.combats.contents[0];
      return {
        actors: Object.fromEntries(names.map((name) => [name, actorView(name)])),
        cards: game.messages.filter(({ rolls }) => rolls.length > 0).map(cardView),
        clock: game.time.worldTime,
        turns: (round - 1) * 2 + turn,
        stored: JSON.stringify([game.actors, game.scenes, game.messages].map((all) => all.map((one) => one._source))),
      };
    },
    who,
  };
}
