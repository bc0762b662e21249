"""Offers, treaties and free acts."""
