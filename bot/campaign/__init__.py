"""What is done to a game: setting up, the clock, undo, privacy and backups."""
