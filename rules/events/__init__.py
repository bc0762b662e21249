"""The `events` system: the deck, perils that run over weeks, and unrest."""
