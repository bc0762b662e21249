"""What attacks and defences are worth."""
