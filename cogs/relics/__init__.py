"""`/leader` and `/relic`."""
