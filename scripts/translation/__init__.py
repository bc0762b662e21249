"""Finding what is marked for translation, and what is not."""
