"""What a Turning does to the world, in words."""
