"""Domains, creations, miracles and prayers."""
