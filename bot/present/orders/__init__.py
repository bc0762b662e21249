"""Sealed orders."""
