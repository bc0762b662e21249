"""The `ages` system: contests and laurels, ambitions, wonders, new land, latecomers and exiles."""
