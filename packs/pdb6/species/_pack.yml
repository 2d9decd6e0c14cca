label: PDB-6 Species
type: Item
