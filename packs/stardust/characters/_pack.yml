label: Stardust Characters
type: Actor
