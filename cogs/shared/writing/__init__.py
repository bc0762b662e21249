"""What members write, for the cogs whose commands take it."""
