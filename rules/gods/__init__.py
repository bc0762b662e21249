"""Gods: their Belief and their acts."""
