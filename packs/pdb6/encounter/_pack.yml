label: PDB-6 Encounter
type: Adventure
ownership: { PLAYER: NONE, ASSISTANT: OWNER }
