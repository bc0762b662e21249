"""Ethoi, and how they spread."""
