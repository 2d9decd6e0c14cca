label: Stardust Gear
type: Item
