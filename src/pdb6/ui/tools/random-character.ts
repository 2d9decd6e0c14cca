import { createEmbedded, deleteEmbedded, saveSystem } from "../../../foundry/documents.ts";
import { isSameName } from "../../../math/names.ts";
import { Refusal, t, unlessUnderWay } from "../../../table/base/index.ts";
import { copyOfEntry, isSample, libraryItem, loadLibrary } from "../../../table/engine/index.ts";
import { openPanel } from "../../../table/ui/index.ts";
import { type CharacterData, type CharacterModel, characterOf } from "../../data/character.ts";
import type { PlayState } from "../../data/creature-data.ts";
import { type FeatModel, featOf } from "../../data/feat.ts";
import { isHiddenSkill, poolSkills } from "../../data/skills.ts";
import { speciesOf } from "../../data/species.ts";
import type { FeatIdea } from "../../rules/archetypes.ts";
import { speciesDiscount } from "../../rules/feats.ts";
import { featCost, pointsSpent } from "../../rules/points.ts";
import { type Means, randomCharacter } from "../../rules/random-character.ts";
import { SKILLS } from "../../rules/skills.ts";
import { METERS } from "../../rules/vitals.ts";
import { GAME_ID } from "../../settings.ts";
import { boughtFeats, isBlank } from "./purchases.ts";

/** The last random build of each character. Rolling over one that is unchanged and unplayed loses nothing, so it asks nothing. */
const lastRolled = new Map<string, string>();

function buildOf(character: CharacterModel): string {
  const { skills, extraSkills, role, personality } = character.toObject();
  const feats = boughtFeats(character).map((feat) => [feat.name, feat.toObject()]);
  return JSON.stringify([skills, extraSkills, role, personality, feats, character.ledger]);
}

/** The GM's own feat of that name stands in for ours if it costs the same, so that the points still add up. */
function featSource({ id, ...effect }: FeatIdea): object {
  const name = t(`PDB6.Random.Feat.${id}`);
  const own = featOf(libraryItem("pdbFeat", name));
  if (own?.kind === effect.kind && !isSample(own.parent) && featCost(own.pointPrice) === featCost(effect))
    return copyOfEntry(own.parent);
  return {
    name,
    type: "pdbFeat",
    system: {
      ...effect,
      ...(effect.kind === "focus" && { when: t(`PDB6.Random.When.${id}`) }),
      ...(effect.kind === "proficiency" && { subject: name }),
    },
  };
}

/** What stays on the sheet has its own prices: a species' discounts, and the skill bought for a free power. */
function meansOf(character: CharacterModel, kept: FeatModel[]): Means {
  const awarded = character.awardedPoints;
  const discounts = speciesOf(character.parent).flatMap((species) => species.discounts);
  const powers = kept.filter(({ kind }) => kind === "power").map(({ value }) => value);
  return {
    extraPoints: awarded - pointsSpent({ skills: powers, feats: kept.map(({ pointPrice }) => pointPrice) }),
    hidden: SKILLS.filter((id) => isHiddenSkill(id) && !poolSkills().includes(id)),
    costOf(idea) {
      const discount = speciesDiscount(discounts, { kind: idea.kind, name: t(`PDB6.Random.Feat.${idea.id}`) });
      return featCost({ ...idea, discount, free: isHeld(idea, kept) });
    },
  };
}

/** Veteran is taken once, and nobody pays for what they were granted. */
const isHeld = ({ id, kind }: FeatIdea, kept: FeatModel[]): boolean =>
  kept.some((feat) => feat.kind === kind && (kind === "veteran" || isSameName(feat.name, t(`PDB6.Random.Feat.${id}`))));

/** A new character inherits no wounds from the one whose sheet they take over. */
const UNHURT = {
  ...Object.fromEntries(METERS.map((pool) => [pool, { lost: 0 }])),
  turn: { spent: 0, bonus: 0, drained: 0, pending: 0 },
  conditions: [],
  spared: false,
  mending: 0,
  guards: [],
  ambushes: [],
  uses: [],
};

async function rebuild(actor: Actor, character: CharacterModel): Promise<void> {
  const replaced = boughtFeats(character).map(({ id }) => id);
  const kept = character.feats.filter(({ id }) => !replaced.includes(id));
  const rolled = randomCharacter(character.level, () => CONFIG.Dice.randomUniform(), meansOf(character, kept));
  const { conduct, ...chosen } = rolled.personality;
  const feats = rolled.feats.filter((idea) => !isHeld(idea, kept));
  const role = t(`PDB6.Random.Role.${rolled.role}`);
  const personality = { ...chosen, ...conduct, goal: "", bondDetails: "" };
  await saveSystem<CharacterData & PlayState>(actor, {
    ...structuredClone(UNHURT),
    skills: rolled.skills,
    extraSkills: [],
    role,
    personality,
  });
  if (feats.length > 0) await createEmbedded(actor, "Item", feats.map(featSource));
  if (replaced.length > 0) await deleteEmbedded(actor, "Item", replaced);
  lastRolled.set(actor.uuid, buildOf(characterOf(actor) ?? character));
}

const confirmReplacing = (actor: Actor): Promise<boolean | null> =>
  openPanel({
    title: t("PDB6.Random.Title"),
    theme: GAME_ID,
    width: 360,
    template: "pdb6/tools/replace-build",
    state: { name: actor.name },
    submit: { label: t("PDB6.Random.Replace"), icon: "fa-solid fa-dice", run: () => true },
  });

/** Spends a character's points at random, for their starting level. Asks first if that would replace someone's work. */
export async function randomiseCharacter(actor: Actor): Promise<void> {
  const character = characterOf(actor);
  if (!character || !actor.isOwner) throw new Refusal("POOL.Refusal.NotYours");
  // A double click would give two sets of feats.
  await unlessUnderWay(`randomise ${actor.uuid}`, async () => {
    await loadLibrary("pdbFeat");
    const isDisposable = isBlank(character) || lastRolled.get(actor.uuid) === buildOf(character);
    if (isDisposable || (await confirmReplacing(actor))) await rebuild(actor, characterOf(actor) ?? character);
  });
}
