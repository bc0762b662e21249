"""Genesis: the turn before Week 1, in which the gods make the world."""
