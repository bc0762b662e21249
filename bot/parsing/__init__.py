"""Text as people type it, turned into values."""
