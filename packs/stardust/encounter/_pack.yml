label: Stardust Encounter
type: Adventure
ownership: { PLAYER: NONE, ASSISTANT: OWNER }
