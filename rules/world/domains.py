"""What gods make, foretell and are asked for."""

from typing import Literal

from rules.ruleset.domains import Kind
from rules.world.table import Named, Row


class Creation(Named, frozen=True):
    god: int | None
    kind: Kind | Literal["wonder"]
    power: str
    born: int
    region: int | None = None
    """Where a landmark, a land or a living creature is."""
    body: int | None = None
    """An avatar's leader, or the relic of an artifact or a slain creature. It may have gone."""
    slain: bool = False
    banned_in: tuple[int, ...] = ()
    """The nations that persecute an order."""


class Omen(Row, frozen=True):
    """A great miracle that is paid for, and falls as its week closes."""

    miracle: str
    target: int
    week: int
    signed_by: int | None = None
    god: int | None = None
    """A secret, like all below."""
    paid: int = 0
    called: str | None = None
    ruled: bool = False
    """Its god ruled the target, and would not bless a conqueror."""


class Plea(Row, frozen=True):
    """A prayer that waits for the close. Only its god knows of it."""

    god: int
    prayer: str
    region: int
    leader: int | None = None
    heard: bool = False
    """Within the close: the answer worked, and is yet to be judged."""
