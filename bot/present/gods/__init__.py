"""Gods and their seats."""
