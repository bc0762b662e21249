"""Fair dice: a week's seed is pledged when it opens, revealed when it closes, and can be replayed."""

import hashlib

from rules.events import Event, Ref


class SeedPledged(Event, frozen=True):
    week: int
    digest: str


class SeedRevealed(Event, frozen=True):
    week: int
    seed: str


class Peeked(Event, frozen=True):
    """By a GM who plays this god."""

    god: Ref
    deed: str


def digest_of(seed: str) -> str:
    """As `printf %s SEED | sha256sum` gives it."""
    return hashlib.sha256(seed.encode()).hexdigest()
