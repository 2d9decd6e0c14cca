// The GM's window for what every new character starts with.
import { Refusal, t } from "../../../table/base/index.ts";
import { libraryIndex } from "../../../table/engine/index.ts";
import { documentOptions, openPanel, type SelectOption } from "../../../table/ui/index.ts";
import { GAME_ID, type WorldStart, worldStart } from "../../settings.ts";
import { levelOptions } from "../sheets/builder.ts";

const MAX_GRANTS = 20;

/** `adding` is the UUID that is picked and not yet added. */
type Editing = WorldStart & { adding: string };

function addPicked(state: Editing): void {
  const feat = libraryIndex("pdbFeat").find(({ uuid }) => uuid === state.adding);
  if (feat && state.feats.length >= MAX_GRANTS) throw new Refusal("POOL.Refusal.TooMany", { max: MAX_GRANTS });
  if (feat) state.feats.push(feat);
  state.adding = "";
}

export function editStart(): Promise<unknown> {
  if (!game.user.isGM) throw new Refusal("POOL.Refusal.NotYours");
  return openPanel<Editing, void, Record<"levels" | "grantable", SelectOption[]>>({
    id: "pdb6-start",
    title: t("PDB6.Start.Label"),
    theme: GAME_ID,
    width: 420,
    template: "pdb6/tools/start",
    state: { ...structuredClone(worldStart.get()), adding: "" },
    context: ({ feats }) => ({
      levels: levelOptions(),
      grantable: documentOptions(libraryIndex("pdbFeat").filter(({ uuid }) => !feats.some((one) => one.uuid === uuid))),
    }),
    actions: {
      add: ({ state }) => addPicked(state),
      remove({ state }, { dataset }) {
        state.feats = state.feats.filter(({ uuid }) => uuid !== dataset.uuid);
      },
    },
    submit: {
      label: t("PDB6.WorldSkills.Save"),
      icon: "fa-solid fa-floppy-disk",
      run(state) {
        addPicked(state);
        return worldStart.set({ level: state.level, feats: state.feats });
      },
    },
  });
}
