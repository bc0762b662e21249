"""Offers, treaties, conditions and free acts."""
