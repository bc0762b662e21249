"""Races: their sheets, and their events in words."""
