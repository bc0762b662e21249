"""Building blocks that know nothing of the game: dice, names, limits, phrases, refusals and events."""
