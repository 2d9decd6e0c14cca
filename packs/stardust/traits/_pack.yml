label: Stardust Traits
type: Item
