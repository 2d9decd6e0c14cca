label: PDB-6 Gear
type: Item
