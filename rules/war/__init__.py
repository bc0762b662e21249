"""Armies, battles, conquest and influence."""
