// What the tests of Stardust add to the shared driver: a cast, and the controls of its sheet and dialog.
import { Seat } from "../driver/seat.ts";
import { openTable, ownedBy } from "../driver/table.ts";

const PISTOLS = { name: "Pistols", type: "stardustSkill", system: { points: 2, stat: "dex", groups: ["ranged"] } };

const PISTOL = {
  name: "Pistol",
  type: "stardustWeapon",
  system: {
    skill: "Pistols",
    accuracy: 3,
    effective: { near: "pointBlank", far: "close" },
    outcomes: {
      graze: { tier: "minor", name: "Nick", strain: 5 },
      hit: { tier: "major", name: "Bullet wound", strain: 20 },
      criticalHit: { tier: "critical", name: "Shot through", strain: 40 },
    },
  },
};

export const harms = (tier, count, more = {}) =>
  Array.from({ length: count }, (_, index) => ({ id: `${tier}${index}`, name: `Old ${tier} ${index}`, tier, ...more }));

class StardustSeat extends Seat {
  sheet = this.page.locator(".application:has(.sd-stats)").last();

  edit() {
    return this.click(this.sheet.getByRole("button", { name: /^\W*(Edit|Done)$/ }));
  }

  /** Fires the sheet's first weapon with no dialog. */
  async attack(...faces) {
    await this.queueDice(...faces);
    await this.shiftClick(this.sheet.locator("[data-roll]", { hasText: "Accuracy" }).first());
  }

  /** The figures at the head of the roll dialog. */
  readout() {
    return this.dialog.locator(".sd-readout dd").allTextContents();
  }

  /** Stress, Strain, and each harm as `tier name`. */
  state(name) {
    return this.client.run((name) => {
      const { stress, strain, harms } = who(name).system;
      return [stress.value, strain.value, ...harms.map((harm) => `${harm.tier} ${harm.name}`)];
    }, name);
  }
}

const SCENE = {
  grid: { size: 100, distance: 2, units: "m" },
  tokens: [["Kel", 100, 100], ...[100, 200, 300].map((y) => ["Guard", 600, y])],
};

/** Kel is player 1's. With `scene`, Kel's token stands 10 m from three unlinked copies of Guard. */
export function openStardust({ kel = {}, guard = {}, scene = false, ...options } = {}) {
  const actors = [
    { name: "Kel", type: "stardustCharacter", system: kel, items: [PISTOLS, PISTOL], ...ownedBy("player1") },
    { name: "Guard", type: "stardustNpc", system: guard, items: [PISTOL] },
  ];
  return openTable({ cast: { actors, character: "Kel", scene: scene && SCENE }, seat: StardustSeat, ...options });
}
