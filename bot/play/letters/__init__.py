"""What a member does with letters. Each function runs inside `Store.change`."""
