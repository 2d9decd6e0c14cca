import { harms, openStardust } from "./table.ts";

const LONG = "Captain Wilhelmina Featherstonehaugh-Okonkwo of the Outer Reaches";
const modifiers = [
  { affects: "pool", value: -1, scope: "tag", subject: "physical" },
  { affects: "effort", value: 1, scope: "situational", subject: "in low gravity, or when the lights are out" },
  { affects: "rerolls", value: 1, scope: "skill", subject: "Pistols" },
  { affects: "dex", value: 1 },
];

/** A table whose character has long names everywhere, and something in every box. */
export async function openCrowdedTable(options = {}) {
  const kel = {
    stats: { str: { value: 13 }, int: { value: 0 }, cha: { unusable: true } },
    stress: { value: 45 },
    strain: { value: 125 },
    favorite: "Restoring pre-collapse clockwork toys",
    groups: [
      { id: "ranged", points: 2 },
      { id: "technology", points: 1 },
    ],
    conditions: ["weakCover", "outOfControl"],
    statuses: [{ name: "Experimental combat stimulant", endsAt: 5400, modifiers: modifiers.slice(3) }],
    harms: [
      ...harms("minor", 3, { name: "Sprained ankle", treated: true }),
      ...harms("major", 1, {
        name: "Haunted by the events on Tycho Station",
        kind: "mental",
        modifiers: modifiers.slice(0, 2),
      }),
      ...harms("critical", 1, { name: "Wanted", kind: "abstract" }),
    ],
  };
  const table = await openStardust({ scene: true, kel, ...options });
  await table.gm.run(
    async ({ name, modifiers }) => {
      const items = ["Trait", "Species", "Gear", "Weapon"].map((kind) => ({
        name: `Extraordinarily overengineered ${kind.toLowerCase()}`,
        type: `stardust${kind}`,
        system: {
          modifiers: kind === "Weapon" ? modifiers : modifiers.slice(3),
          rifle: true,
          scope: true,
          wear: "mild",
        },
      }));
      const skill = { name: "Comparative xenolinguistics and cryptanalysis", type: "stardustSkill" };
      await who("Kel").createEmbeddedDocuments("Item", [...items, skill]);
      await who("Kel").update({ name });
      await canvas.scene.tokens.getName("Guard 3").update({ name: `Bodyguard to ${name}` });
      await Actor.create({ name: "Newcomer", type: "stardustCharacter" });
    },
    { name: LONG, modifiers },
  );
  // The token took the new name, and the tests find the character by the old one.
  await table.gm.run(async (name) => void (await canvas.scene.tokens.getName(name).update({ name: "Kel" })), LONG);
  return table;
}

/** Opens each of Stardust's sheets, windows and cards in turn, and calls `look` with its name. */
export async function visitScreens(gm, look: (name: string) => Promise<unknown>) {
  const visit = async (name, button, prepare = async () => {}) => {
    await gm.press(button);
    await prepare();
    await look(name);
    await gm.closeAll(".sp-panel");
  };
  const button = (name) => gm.sheet.getByRole("button", { name }).first();
  const unfold = (scope) => scope.locator("details").evaluateAll((all) => all.forEach((one) => (one.open = true)));

  await gm.open("Newcomer");
  await look("empty");
  await gm.closeAll(".sp-sheet");
  await gm.open("Guard 1");
  await look("npc");
  await gm.press(gm.sheet.locator("[data-action=toggleEditing]"));
  await unfold(gm.sheet);
  await look("npc-edit");
  await gm.closeAll(".sp-sheet");

  await gm.open("Kel");
  for (const mode of ["play", "edit"]) {
    if (mode === "edit") await gm.press(gm.sheet.locator("[data-action=toggleEditing]"));
    for (const tab of ["notes", "kit", "main"]) {
      await gm.click(gm.sheet.locator(`nav [data-tab=${tab}]`));
      await look(`${tab}-${mode}`);
    }
  }
  await gm.target("Guard 1", `Bodyguard to ${LONG}`);
  await visit("attack", gm.sheet.locator("[data-roll]:has(.sp-icon)").first(), () => unfold(gm.dialog));
  await gm.target();
  await visit("treatment", gm.sheet.locator("[data-roll=firstAid]"), () => unfold(gm.dialog));
  await visit("harm-new", gm.sheet.locator("[data-action=addHarm]").first(), () =>
    gm.fill(gm.dialog.locator("[name=name]"), "Burn"),
  );
  await visit("harm-edit", button(/^Haunted/));
  await visit("status", gm.sheet.locator("[data-action=editStatus]"));
  await visit("time", gm.sheet.locator("[data-action=passTime]"));
  await visit("groups", gm.sheet.locator("[data-action=editGroups]"));
  await gm.closeAll(".sp-sheet");

  for (const kind of ["Skill", "Trait", "Species", "Weapon", "Gear", "Harm", "Status"]) {
    await gm.run(
      async ({ kind, modifiers }) => {
        const item = await Item.create({
          name: `A ${kind.toLowerCase()}`,
          type: `stardust${kind}`,
          system: { modifiers },
        });
        await item.sheet.render({ force: true });
      },
      { kind, modifiers },
    );
    await look(`item-${kind.toLowerCase()}`);
    await gm.closeAll(".sp-sheet");
  }

  await gm.target(`Bodyguard to ${LONG}`);
  await gm.queueDice(6, 6, 5, 1, 2, 6, 3, 2, 6, 1, 2, 3, 4, 1);
  await gm.run(() => game.system.api.roll(who("Kel"), "Pistol"));
  await gm.press(gm.action("reroll").first());
  await gm.unfold();
  await look("card-attack");
  await visit("choose-target", gm.action("aim"));
  for (const line of ["/sd 0 r1 t2 p1 stress5", "/sd x", "/sd coin"]) {
    await gm.run((line) => game.system.api.command(line, { actor: who("Kel") }), line);
  }
  await look("card-checks");
}
