label: How to Play
type: JournalEntry
