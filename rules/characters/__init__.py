"""Characters of Degenesis: Rebirth. They need no other system."""
