"""The turns that have no number."""
