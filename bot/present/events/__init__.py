"""Event cards, perils and unrest."""
