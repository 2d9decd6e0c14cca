label: Stardust Statuses
type: Item
