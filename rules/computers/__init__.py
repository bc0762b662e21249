"""Computer players. Each judges the catalogue's actions from its god's view, and has no bonus."""
