label: PDB-6 Characters
type: Actor
