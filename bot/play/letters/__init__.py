"""What a member does with letters, inside the door."""
