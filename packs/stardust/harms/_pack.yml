label: Stardust Harms
type: Item
