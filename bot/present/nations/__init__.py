"""Nations and their regions."""
