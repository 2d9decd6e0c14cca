label: Stardust Skills
type: Item
