"""What a nation's works are worth."""
