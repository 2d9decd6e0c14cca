import { queueDice } from "../stage/cards.ts";
import { createActor, done, openStage, ownedBy, placeTokens, system, who } from "../stage/world.ts";

export const feat = (name, data) => ({ name, type: "pdbFeat", system: data });

const ADA = { skills: { combat: 4, endurance: 4, reasoning: 3, doctor: 3 } };
const BO = { skills: { endurance: 5 } };
const GUARD = { life: { size: 5 }, primarySkills: ["combat"] };

/** Ada is player 1's and Bo is player 2's. With `scene`, they and three unlinked copies of Guard have tokens. */
export async function openPdb6({ ada = {}, items = [], scene = false, core, modules, lang } = {}) {
  await openStage({ core, modules, lang });
  await createActor({
    name: "Ada",
    type: "pdbCharacter",
    system: { ...ADA, ...ada },
    items,
    ownership: ownedBy("player1"),
  });
  await createActor({ name: "Bo", type: "pdbCharacter", system: BO, ownership: ownedBy("player2") });
  await createActor({ name: "Guard", type: "pdbEnemy", system: GUARD });
  if (scene) await placeTokens(["Ada"], ["Bo"], ["Guard"], ["Guard"], ["Guard"]);
}

export function stateOf(name) {
  const { system: data, statuses } = who(name);
  const { actions, defense } = data.overview();
  const [life, stamina, sanity] = [data.life.value, data.stamina.value, data.sanity.value];
  return { life, stamina, sanity, actions: actions.left, defense, icons: [...statuses].sort() };
}

export const itemId = (name) => who("Ada").items.getName(name).id;

/** Rolls with these choices made in the dialog. `at` names the targets. */
export function rollWith(name, what, faces, { at = [], ...choices }) {
  queueDice(faces);
  return done(system().rollPdb6(who(name), what, { targets: at.map((one) => who(one).uuid), ...choices }));
}
