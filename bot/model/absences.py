"""How long a seat has been silent by the clock, which the rules do not know."""

from datetime import datetime, timedelta

from msgspec import Struct

LEAST_SILENCE = timedelta(days=7)
"""However fast the weeks go, no seat is offered sooner after its first missed close."""


class Absence(Struct, frozen=True):
    god: int
    since: int
    """The first week that was missed."""
    noticed: datetime
    offered: bool = False
