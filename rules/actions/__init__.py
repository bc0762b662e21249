"""How a player's action is declared, guarded and offered. `rules.catalogue` lists them all."""
