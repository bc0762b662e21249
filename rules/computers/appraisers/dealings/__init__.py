"""Offers, treaties and promises: their worth, and how a computer haggles over them."""
