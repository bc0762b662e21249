"""Nations: their work, their trade and their wars."""
