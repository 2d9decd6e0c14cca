label: PDB-6 Enemies
type: Actor
ownership:
  PLAYER: NONE
  ASSISTANT: OWNER
