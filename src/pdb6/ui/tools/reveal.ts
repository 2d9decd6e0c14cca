import { phrase, say, t } from "../../../table/base/index.ts";
import { postNote } from "../../../table/cards/index.ts";
import { openPanel, type SelectOption } from "../../../table/ui/index.ts";
import { characterOf } from "../../data/character.ts";
import { pointsLabel } from "../../data/labels.ts";
import { itemBehind } from "../../data/skills.ts";
import { EQUIPMENT_GRADES, FEAT_KINDS, type FeatKind } from "../../rules/points.ts";
import { MASTER, skillCost, skillLevel } from "../../rules/skills.ts";
import { GAME_ID } from "../../settings.ts";
import { addFeat, budgetOf, newFeatCost, setSkillValue } from "./purchases.ts";

interface Revelation {
  /** A talent's id. */
  choice: string;
  /** A new feat's name. */
  name: string;
  story: string;
}

type Talent = { id: string; label: string; cost: number } & (
  { skill: string; value: number } | { kind: FeatKind; grade: number }
);

interface RevealView {
  left: string;
  talents: SelectOption[];
  isFeat: boolean;
  warnings: string[];
}

function talentsOf(actor: Actor, featName: string): Talent[] {
  const raised = (characterOf(actor)?.skillList() ?? [])
    .filter(({ bought }) => bought < MASTER)
    .map(({ id, name, bought }) => ({
      id,
      label: `${name}: ${t(`PDB6.Rank.${skillLevel(bought + 1).name}`)}`,
      cost: skillCost(bought + 1) - skillCost(bought),
      skill: id,
      value: bought + 1,
    }));
  const feat = (kind: FeatKind, grade = 1, gradeName = ""): Talent => ({
    id: grade === 1 ? `feat:${kind}` : `feat:${kind}:${grade}`,
    label: [t(`PDB6.FeatKind.${kind}`), ...(gradeName ? [t(`PDB6.Grade.${gradeName}`)] : [])].join(": "),
    cost: newFeatCost(actor, kind, featName, grade),
    kind,
    grade,
  });
  const feats = FEAT_KINDS.flatMap((kind) =>
    kind === "equipment" ? EQUIPMENT_GRADES.map(({ grade, name }) => feat(kind, grade, name)) : feat(kind),
  );
  return [...feats, ...raised];
}

async function reveal(actor: Actor, talent: Talent, { name, story }: Revelation): Promise<void> {
  const title = story.trim() ? phrase("PDB6.Reveal.Told", { story: story.trim() }) : phrase("PDB6.Reveal.Card");
  if ("kind" in talent) await addFeat(actor, talent.kind, name.trim(), talent.grade);
  else await setSkillValue(actor, talent.skill, talent.value, title);
  // A skill in the actor's own data has just posted a receipt, with Undo.
  if ("skill" in talent && !itemBehind(actor, talent.skill)) return;
  const facts = [talent.label, ...("kind" in talent && name.trim() ? [name.trim()] : []), pointsLabel(talent.cost)];
  await postNote({ game: GAME_ID, title: say(title), facts }, { actor });
}

/** Spends kept points in the middle of play, and tells the table. */
export function askReveal(actor: Actor): Promise<unknown> {
  const chosen = ({ choice, name }: Revelation) => talentsOf(actor, name).find(({ id }) => id === choice);
  return openPanel<Revelation, void, RevealView>({
    title: `${t("PDB6.Reveal.Title")} · ${actor.name}`,
    theme: GAME_ID,
    width: 400,
    template: "pdb6/reveal",
    state: { choice: "feat:proficiency", name: "", story: "" },
    context(state) {
      const character = characterOf(actor);
      const left = character ? budgetOf(character).left : 0;
      const over = (chosen(state)?.cost ?? 0) - left;
      return {
        left: pointsLabel(left),
        talents: talentsOf(actor, state.name).map(({ id, label, cost }) => ({
          id,
          label: `${label} (${pointsLabel(cost)})`,
        })),
        isFeat: state.choice.startsWith("feat:"),
        warnings: over > 0 ? [t("PDB6.Build.overspent", { over })] : [],
      };
    },
    submit: {
      label: t("PDB6.Reveal.Title"),
      icon: "fa-solid fa-wand-magic-sparkles",
      async run(state) {
        const talent = chosen(state);
        if (talent) await reveal(actor, talent, state);
      },
    },
  });
}
