// The columns of each of PDB-6's types, for import and export.
import { itemColumns, layoutOf, usageColumns } from "../../../table/features/index.ts";
import type { Column, Layout } from "../../../table/rolls/index.ts";
import { GAME_ID, worldStart } from "../../settings.ts";
import { characterColumns, enemyColumns } from "./creatures.ts";
import { featColumns, gearColumns, speciesColumns } from "./items.ts";
import { skillTerms } from "./words.ts";

const layout = (type: string, columns: Column<never>[]): Layout =>
  layoutOf(type, `PDB6.Import.Example.${type}.`, columns);

export async function layouts(): Promise<Layout[]> {
  const use = await usageColumns(GAME_ID, skillTerms());
  return [
    layout("pdbFeat", itemColumns([...featColumns(), ...use])),
    layout("pdbGear", itemColumns([...gearColumns(), ...use])),
    layout("pdbSpecies", itemColumns(speciesColumns())),
    layout("pdbEnemy", enemyColumns()),
    {
      ...layout("pdbCharacter", characterColumns()),
      begin: ({ system }) => void (system.level = worldStart.get().level || system.level),
    },
  ];
}
