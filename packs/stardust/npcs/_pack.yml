label: Stardust NPCs
type: Actor
ownership:
  PLAYER: NONE
  ASSISTANT: OWNER
