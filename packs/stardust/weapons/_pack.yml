label: Stardust Weapons
type: Item
