"""Unplayed nations, with the `events` system. A map has dozens, so each thinks very little."""
