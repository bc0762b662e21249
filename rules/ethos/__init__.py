"""Ethoi: what people believe, and how it spreads."""
