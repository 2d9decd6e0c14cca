import { openSheet } from "../../../foundry/apps.ts";
import { createDocuments } from "../../../foundry/documents.ts";
import { renderTemplate } from "../../../foundry/templates.ts";
import { oneOf, t } from "../../../table/base/index.ts";
import { openPanel, type SelectOption } from "../../../table/ui/index.ts";
import {
  type Adventure,
  ADVENTURE_LINES,
  ADVENTURE_TABLES,
  rollAdventure,
  rollAdventureLine,
} from "../../rules/adventure.ts";
import { GAME_ID } from "../../settings.ts";

interface AdventureLine extends SelectOption {
  /** Of the die that picks it. */
  faces: number;
  results: string[];
}

interface AdventureView {
  lines: AdventureLine[];
  defaultName: string;
}

const random = (): number => CONFIG.Dice.randomUniform();

function linesOf(adventure: Adventure): AdventureLine[] {
  return ADVENTURE_LINES.map((id) => ({
    id,
    label: t(`PDB6.Adventure.Line.${id}`),
    faces: ADVENTURE_TABLES[id].length,
    results: adventure[id].map((entry) => t(`PDB6.Adventure.Entry.${entry}`)),
  }));
}

const defaultName = ({ threat }: Adventure): string =>
  t("PDB6.Adventure.DefaultName", { threat: t(`PDB6.Adventure.Entry.${threat.join()}`) });

async function saveToJournal(adventure: Adventure, typedName: string): Promise<void> {
  const name = typedName.trim() || defaultName(adventure);
  const content = await renderTemplate("pdb6/tools/adventure-page", { lines: linesOf(adventure) });
  const [entry] = await createDocuments("JournalEntry", [{ name, pages: [{ name, type: "text", text: { content } }] }]);
  if (entry) await openSheet(entry);
}

export async function openAdventureMaker(): Promise<void> {
  await openPanel({
    id: "pdb6-adventure",
    title: t("PDB6.Adventure.Title"),
    theme: GAME_ID,
    width: 420,
    template: "pdb6/tools/adventure",
    state: { name: "", adventure: rollAdventure(random) },
    context: ({ adventure }): AdventureView => ({ lines: linesOf(adventure), defaultName: defaultName(adventure) }),
    actions: {
      rollAll({ state }) {
        state.adventure = rollAdventure(random);
      },
      reroll({ state: { adventure } }, target) {
        const line = oneOf(ADVENTURE_LINES)(target.dataset.line);
        adventure[line] = rollAdventureLine(line, random, adventure[line]);
      },
    },
    submit: {
      label: t("PDB6.Adventure.Save"),
      icon: "fa-solid fa-book-open",
      run: ({ adventure, name }) => saveToJournal(adventure, name),
    },
  });
}
