"""A map that is a picture, with each region filled in a flat colour."""
