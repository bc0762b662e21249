"""What only a GM reads."""
