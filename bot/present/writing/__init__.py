"""Members' stories and scenes, and the search."""
