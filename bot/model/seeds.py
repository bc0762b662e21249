"""Provably fair dice.

The hash of a week's seed is published when the week opens, and the seed itself when it closes.
Anybody can then replay the week.
"""

import hashlib
import secrets

from rules.world.table import Row


class Seeds(Row, frozen=True):
    week: int
    public: str
    """Secret until the week closes."""
    secret: str
    """Secret for ever."""

    @classmethod
    def draw(cls, row_id: int, week: int) -> "Seeds":
        return cls(row_id, week, secrets.token_hex(16), secrets.token_hex(16))


def digest_of(seed: str) -> str:
    """As `printf %s SEED | sha256sum` gives it."""
    return hashlib.sha256(seed.encode()).hexdigest()
