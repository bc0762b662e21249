"""Threats, battles and influence."""
