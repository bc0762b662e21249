"""What creations, miracles and prayers are worth."""
