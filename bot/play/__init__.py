"""A member's move, from its guards to its answer, with no Discord in it."""
