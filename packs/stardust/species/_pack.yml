label: Stardust Species
type: Item
