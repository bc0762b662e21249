"""The week and its clock."""
