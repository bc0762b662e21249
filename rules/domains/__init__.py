"""The `domains` system: domains, Divine Rank, creations, miracles, omens and prayers."""
