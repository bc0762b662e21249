"""What a GM adds and edits, free of costs and caps."""
