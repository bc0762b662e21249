"""What a Turning does to the world."""

from rules.draft import Draft


def turn_the_world(draft: Draft) -> None:
    """As the Turning closes, before the new age begins."""
