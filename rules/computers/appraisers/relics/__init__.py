"""What leaders and their missions are worth."""
