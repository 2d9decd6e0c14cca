label: PDB-6 Feats
type: Item
