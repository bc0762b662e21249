"""Leaders, relics and ruins."""
