"""Unplayed nations. A regent governs each, with a god's judgement and a small part of its powers."""
