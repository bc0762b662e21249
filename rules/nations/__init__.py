"""Mortals: their stats, their work and their wars."""
