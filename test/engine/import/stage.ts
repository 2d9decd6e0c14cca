import { samplesOf } from "../stage/samples.ts";
import { done, openStage, system, writes } from "../stage/world.ts";

let items;

/** This stage has no compendia, so the samples are the world's own items. */
export async function openLibrary(options?) {
  await openStage(options);
  items ??= samplesOf("Item").map(({ name, type, img, system }) => ({ name, type, img, system }));
  await done(Item.createDocuments(structuredClone(items)));
  writes();
}

export const paste = (text, type?) => done(game.system.api.importText(text, { type }));

export const exported = (documents) => game.system.api.exportText(documents);

/** What a paste that has no problem makes or matches. */
export async function take(text, type?) {
  const { created, updated, problems } = await paste(text, type);
  if (problems.length > 0) throw new Error(JSON.stringify(problems));
  return [...created, ...updated];
}

export const problemsOf = async (text, type) =>
  (await paste(text, type)).problems.map(({ line, message }) => `${line} ${message}`);

/** Plans without writing, with the window's options. */
export async function planner() {
  const parts = await system().importing();
  const layouts = await parts.loadLayouts();
  return { ...parts, layouts, plan: (text, options) => parts.planText(text, layouts, options) };
}

/** Each item of these types with its points, or its quantity if it has several. */
export const listOf = (actor, ...types) =>
  actor.items
    .filter(({ type }) => types.length === 0 || types.includes(type))
    .map(({ name, system: { points, quantity } }) =>
      [name, points ?? (quantity > 1 ? `x${quantity}` : [])].flat().join(" "),
    )
    .sort();

export const EXAMPLES = {
  stardustNpc: `Name,Str,Dex,Int,Per,Cha,Skills,Weapons,Gear,Out at,Notes
Customs Officer,4,4,4,5,5,"Insight 2, Handguns 1",Service Pistol,Communicator x2,major,Takes bribes.
Cargo Drone,7,2,X,3,X,Piloting 1,,,minor,
Zoë Öztürk,3,6,5,4,4,"Stealth 3, Hacking 2, Lockpicking 1","Holdout Pistol, Combat Knife",,,"Says ""trust me"" a lot."
`,
  stardustWeapon: `Name,Skill,Stat,Accuracy,Range,Graze,Hit,Critical hit,Price
Rivet Gun,Mechanics,Per,4,Point-Blank - Close,"minor Nick, 3 Strain","major Gunshot Wound, 10 Strain, 2 Stress","critical Pinned, 25 Strain",1250
Pry Bar,Batons,,3,Melee,2 Strain,"minor Bruised, 6 Strain","major Broken Arm, 12 Strain",15
`,
  pdbEnemy: `Name,Tier,Life,Defense,Primary skills,Gear
Toll Bandit,Low,,,"Combat, Deception",Pistol
Marsh Wyrm,High,7,2,"Combat, Endurance, Survival",
`,
  stardustCharacter: `Tamsin Ro
Species: Heavyworlder
Str 5, Dex 4, Int 3, Per 4, Cha 3
Skills: Ranged 1, Rifles 2, First Aid 1
Traits: Hardy
Weapons: Service Rifle
Gear: Field Rations x3, Medical Kit
Credits: 400
`,
  pdbCharacter: `Juno Adair
Level: Medium
Combat 4, Endurance 3, Agility 3, Doctor 2
Feats: Veteran, Body armor, Marksman
Gear: Knife, Rope x2
`,
};

/** What a text would make, whatever ids it is given. */
export async function reader(type) {
  const { plan } = await planner();
  const withoutIds = (key, value) => (["_id", "flags", "grantedBy"].includes(key) ? undefined : value);
  return (text) => {
    const { steps, problems } = plan(text, { type }).plan;
    return JSON.parse(JSON.stringify({ made: steps.map(({ after }) => after), problems }, withoutIds));
  };
}
