// What the tests of PDB-6 add to the shared driver: a cast, and the controls of its sheet.
import { Seat } from "../driver/seat.ts";
import { openTable, ownedBy } from "../driver/table.ts";

export const feat = (name, system) => ({ name, type: "pdbFeat", system });

class Pdb6Seat extends Seat {
  sheet = this.page.locator(".application:has(.pdb-vitals)").last();
  itemSheet = this.page.locator(".sp-sheet:not(:has(.pdb-vitals))").last();

  /** Opens the dialog of a skill, a shortcut such as `attack`, or the item of that name. */
  async begin(what, options?) {
    const byId = this.sheet.locator(`[data-roll="${what}"]`);
    await this.click(byId.or(this.sheet.locator("[data-roll^=item]", { hasText: what })).first(), options);
  }

  /** Rolls these faces, through the dialog if there are `choices` to make in it. */
  async roll(what, faces, choices?) {
    await this.queueDice(faces);
    await this.begin(what, choices ? {} : { modifiers: ["Shift"] });
    if (choices)
      await this.submit(Object.fromEntries(Object.entries(choices).map(([name, value]) => [`check.${name}`, value])));
  }

  state(name) {
    return this.client.run((name) => {
      const { system, statuses } = who(name);
      const { actions, defense } = system.overview();
      const [life, stamina, sanity] = [system.life.value, system.stamina.value, system.sanity.value];
      return { life, stamina, sanity, actions: actions.left, defense, icons: [...statuses].sort() };
    }, name);
  }

  /** Opens one of the GM screen's tools, with no sheet in the way. */
  async tool(id) {
    await this.closeAll();
    await this.screen.tool("pdb6", id);
  }
}

const ADA = { skills: { combat: 4, endurance: 4, reasoning: 3, doctor: 3 } };
const TOKENS = ["Ada", "Bo", "Guard", "Guard", "Guard"].map((name, at) => [name, 100 * at, 100]);

/** Ada is player 1's and Bo is player 2's. With `scene`, they and three unlinked copies of Guard have tokens. */
export function openPdb6({ ada = {}, items = [], guard = {}, scene = false, ...options } = {}) {
  const actors = [
    { name: "Ada", type: "pdbCharacter", system: { ...ADA, ...ada }, items, ...ownedBy("player1") },
    { name: "Bo", type: "pdbCharacter", system: { skills: { endurance: 5 } }, ...ownedBy("player2") },
    { name: "Guard", type: "pdbEnemy", system: { life: { size: 5 }, primarySkills: ["combat"], ...guard } },
  ];
  const cast = { actors, character: "Ada", scene: scene && { tokens: TOKENS } };
  return openTable({ cast, seat: Pdb6Seat, ...options });
}
