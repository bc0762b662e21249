"""What divine acts are worth."""
