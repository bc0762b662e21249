"""What knows no game: dice, names, limits, phrases, refusals and what an event is."""
