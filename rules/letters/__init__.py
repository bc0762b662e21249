"""Letters from god to god."""
