"""Genesis, in words."""
